import { join } from "node:path";
import pLimit from "p-limit";
import { writeAtomically } from "../common/files.js";
import type { ClassResults, Result, ResultRow } from "../common/result.js";
import { forStudent } from "../common/student-view.js";
import { type Grading, grade } from "../grader.js";
import { listClass } from "../intake/class.js";
import { type Digest, digestOf, renderIndex } from "../report/class-page.js";
import { renderCsv } from "../report/csv.js";
import { renderHtml } from "../report/html.js";
import { renderClassJson, renderJson } from "../report/json.js";
import type { Settings } from "../suite/config.js";
import { fileNames } from "./names.js";
import { withScaling } from "./scale.js";

export interface BatchOptions extends Grading {
  /** A folder with one entry a student, or an LMS's export. */
  path: string;
  out: string;
  jobs: number;
  settings?: Settings;
  /** The path of a roster. */
  roster?: string;
  /** The path of a file of overrides. */
  overrides?: string;
  neverLower?: boolean;
  similarity?: boolean;
  /** Called with `done` at 0 when grading starts, and then as each student's result is saved. */
  onProgress?: (done: number, total: number) => void;
}

/** Grades a class, saves each result as it finishes, and then writes the files about the whole class. It prints nothing. */
export async function gradeClass(options: BatchOptions): Promise<ClassResults> {
  const entries = listClass(options.path, options.out);
  let done = 0;
  options.onProgress?.(done, entries.length);
  const names = fileNames(entries.map(({ id }) => id));
  const digests: Digest[] = [];
  // More are open than there are jobs, so that no runner waits while a result is being written.
  const submissions = await pLimit(3 * options.jobs).map(entries, async (entry) => {
    const result = withScaling(await grade(await entry.open(), options), options.settings?.scaleTo);
    const row = save(result, names.get(entry.id) ?? entry.id, options.out);
    digests.push(digestOf(result));
    options.onProgress?.(++done, entries.length);
    return row;
  });

  const results: ClassResults = { schemaVersion: 1, submissions };
  writeAtomically(join(options.out, "results.json"), renderClassJson(results));
  writeAtomically(join(options.out, "index.html"), renderIndex({ rows: submissions, digests }));
  writeAtomically(join(options.out, "grades.csv"), renderCsv(submissions));
  return results;
}

function save(result: Result, name: string, out: string): ResultRow {
  const path = `submissions/${name}/result.json`;
  writeAtomically(join(out, "submissions", name, "report.html"), renderHtml(result));
  writeAtomically(join(out, "return", `${name}.html`), renderHtml(forStudent(result)));
  writeAtomically(join(out, path), renderJson(result));

  const { id, language, score, maxScore, adjusted, reason } = result;
  const tasks = result.tasks.map((task) => ({
    id: task.id,
    status: task.status,
    score: task.score,
    maxScore: task.maxScore,
  }));
  return { id, language, score, maxScore, adjusted, reason, tasks, result: path };
}
