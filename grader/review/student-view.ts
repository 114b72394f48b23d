// One student for the page: the code that was graded, its failures, and their review.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { plainLine } from "../common/text.js";
import { type Result, type ResultRow, visibleFailure } from "../contracts/result.js";
import { listingsOf, workOf } from "../course/reviews/marking.js";
import { markedReviewOf, reviewKeyOf } from "../course/reviews/match.js";
import type { Student } from "../course/student.js";
import { treeOf } from "../intake/open.js";
import { isSourceName } from "../intake/submission.js";
import { renderProblems } from "../report/problem-list.js";
import type { StudentView } from "./api.js";
import { givenLines } from "./given-code.js";
import { highlight } from "./highlight.js";
import type { LiveClass } from "./live-class.js";

const MAX_SOURCES = 200;

export async function studentView(student: Student, { conclusion, options }: LiveClass): Promise<StudentView> {
  const { plan, summaries } = conclusion;
  const { id, name, member, entries, partners, overrides } = student;
  const { row, work } = summaries[plan.students.indexOf(student)] ?? {};
  const marked = markedReviewOf(student, plan.reviews);
  const names = [id, name, member?.id, ...(member?.aliases ?? []), ...entries.map((entry) => entry.id)];
  const view: StudentView = {
    ...{ key: reviewKeyOf(student), work: "", files: [], suspects: [], failures: "", marks: [], comments: [] },
    names: [...names, ...partners.flatMap((each) => [each.id, each.name])].filter((each) => each !== undefined),
    reasons: row?.adjusted?.reasons ?? conclusion.results.absent?.find((each) => each.id === id)?.decisions ?? [],
    decisions: plan.reviews.byStudent.get(student)?.value.decisions ?? [],
    attempts: student.attempts.map(({ label }) => plainLine(label, 200)),
    partners: partners.filter((each) => markedReviewOf(each, plan.reviews) === marked).map(reviewKeyOf),
  };
  if (row === undefined || work === undefined) return view;

  const { submission, marking } = work;
  const { exercise } = options.suite;
  const result: Result = JSON.parse(readFileSync(join(options.out, row.result), "utf8"));
  const given = new Map(Object.entries(marked?.value.marks ?? {}));
  return {
    ...view,
    work: workOf(submission),
    files: listingsOf(submission).map(({ path, lines }) => {
      const tokens = highlight(lines, submission.language);
      return {
        path,
        lines: tokens,
        given: givenLines(tokens, submission.language, plan.known.examples, exercise.vocabulary),
      };
    }),
    suspects: suspectsIn(result),
    failures: renderProblems(result),
    earned: `${row.score ?? "no score"} of ${row.maxScore}`,
    marks: marking.marks.map((mark) => ({
      ...mark,
      given: given.get(mark.id) ?? null,
      isFixed: overrides.some(({ marks }) => marks && Object.hasOwn(marks, mark.id)),
    })),
    comments: marking.comments,
    report: reportOf(row),
  };
}

export function reportOf({ result }: ResultRow): string {
  return result.replace(/result\.json$/, "report.html");
}

/** The files that staff could choose as the work. */
export async function sourcesOf({ attempts }: Student): Promise<string[]> {
  const paths: string[] = [];
  for (const { work } of attempts) if (work.kind !== "none") paths.push(...(await (await treeOf(work)).list()));
  return [...new Set(paths.filter(isSourceName))].slice(0, MAX_SOURCES);
}

/** The lines that the failures point to, and those at which an error was raised. */
function suspectsIn({ tasks }: Result): StudentView["suspects"] {
  const places = tasks.flatMap(({ error, checks }) => [
    error,
    ...checks.map(visibleFailure).flatMap((failure) => [...(failure?.suspects ?? []), failure?.error]),
  ]);
  const found = places.flatMap((place) =>
    place?.file && place.line ? { file: place.file, line: place.line, message: plainLine(place.message, 300) } : [],
  );
  return [...new Map(found.map((suspect) => [JSON.stringify(suspect), suspect])).values()];
}
