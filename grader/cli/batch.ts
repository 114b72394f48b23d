import { join } from "node:path";
import type { ResultRow } from "../common/result.js";
import { count } from "../common/text.js";
import { gradeClass } from "../course/batch.js";
import { listClass } from "../intake/class.js";
import { inert } from "../report/text.js";
import { points } from "../report/wording.js";
import { exitCodeFor } from "./exit-codes.js";
import { DEFAULT_OUT, type GradingArguments } from "./options.js";
import { startProgress } from "./progress.js";
import { loadSuite, outputFolder, withRunners } from "./setting.js";

const MAX_LISTED = 60;

export async function batchCommand(args: GradingArguments): Promise<number> {
  const entries = listClass(args.path, args.out ?? DEFAULT_OUT);
  const { suite, config } = loadSuite(args);
  const out = outputFolder(args.out);

  const progress = await startProgress(entries.length, "Grading");
  const { submissions } = await withRunners(args, (runners, jobs) =>
    gradeClass({
      path: args.path,
      suite,
      runners,
      jobs,
      out,
      settings: config?.value,
      onProgress: (done) => done > 0 && progress.step(),
    }),
  ).finally(progress.stop);

  process.stdout.write(summary(submissions, out));
  return exitCodeFor(
    submissions.map(({ score }) => score),
    args.minScore,
  );
}

function summary(rows: ResultRow[], out: string): string {
  const listed = rows.length > MAX_LISTED ? [] : rows.map((row) => `${points(row).padStart(9)}  ${inert(row.id)}`);
  const full = rows.filter(({ score, maxScore }) => score === maxScore).length;
  const ungraded = rows.filter(({ score }) => score === null).length;
  return [
    ...listed,
    `Graded ${count(rows.length - ungraded, "submission")}; ${full} with full marks.`,
    ...(ungraded > 0
      ? [`${ungraded} could not be graded, through no fault of the students. Their reports say why.`]
      : []),
    `Report: ${inert(join(out, "index.html"))}`,
    `Grades: ${inert(join(out, "grades.csv"))}\n`,
  ].join("\n");
}
