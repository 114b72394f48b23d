// The tables for a spreadsheet. No text in them can become a formula.
import { stringify } from "csv-stringify/sync";
import { plainLine } from "../common/text.js";
import type { AbsentRow, ResultRow, ScoreChange, StudentRow } from "../contracts/result.js";

type Cell = string | number | null | undefined;

/** Where a formula could start: at a cell's start, or after a semicolon, at which some spreadsheets part cells. */
const FORMULA = /(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

/** The columns after the scores. Each has the name of its field in `results.json`. */
const DETAILS = ["submittedAt", "daysLate", "slipDaysUsed", "slipDaysLeft", "section", "work"] as const;

/** The first row of `grades.csv`, before the columns of marks by hand. */
export function gradeHeadings(taskIds: string[]): string[] {
  const scores = ["score", "maxScore", ...taskIds, "adjustedScore", "adjustedMaxScore"];
  return ["id", "name", "rosterId", ...scores, "note", ...DETAILS, "decisions"];
}

/**
 * One row a submission, and then one for each student on the roster who has none. The tasks that only some terms have
 * come last, so that no other column moves. A cell stays empty where a submission lacks the task.
 */
export function renderCsv(rows: ResultRow[], absent: AbsentRow[] = [], taskIds = tasksIn(rows)): string {
  const laterIds = tasksIn(rows).filter((id) => !taskIds.includes(id));
  const showsTerm = laterIds.length > 0 || new Set(rows.flatMap(({ term }) => term ?? [])).size > 1;
  const markIds = rows[0]?.manual?.map(({ id }) => id) ?? [];
  const record = (row: StudentRow & Partial<ResultRow>, points: Cell[], notes: (string | undefined)[]): Cell[] => [
    ...[row.id, row.name, row.rosterId],
    ...points,
    notes.filter(Boolean).join(" "),
    ...DETAILS.map((field) => row[field]),
    row.decisions?.join(" "),
    ...markIds.map((_, index) => row.manual?.[index].score),
    ...(showsTerm ? [row.term] : []),
    ...laterIds.map((id) => row.tasks?.find((task) => task.id === id)?.score),
  ];
  return renderTable([
    [...gradeHeadings(taskIds), ...markIds, ...(showsTerm ? ["term"] : []), ...laterIds],
    ...rows.map((row) => {
      const { score, maxScore, reasons } = row.adjusted ?? { ...row, reasons: [] };
      const tasks = taskIds.map((id) => row.tasks.find((task) => task.id === id)?.score);
      const points = [row.score, row.maxScore, ...tasks, row.adjusted?.excused ? "EX" : score, maxScore];
      return record(row, points, [row.score === null ? "Not graded: grader-error." : "", row.reason, ...reasons]);
    }),
    ...absent.map((row) => {
      const points = [null, null, ...taskIds.map(() => null), row.excused ? "EX" : null, null];
      return record(row, points, ["Nothing was handed in.", ...(row.decisions ?? [])]);
    }),
  ]);
}

function tasksIn(rows: ResultRow[]): string[] {
  return [...new Set(rows.flatMap(({ tasks }) => tasks.map(({ id }) => id)))];
}

export function renderChanges(changes: ScoreChange[]): string {
  const cells = (each: ScoreChange["before"]): Cell[] => [each && (each.score ?? "EX"), each?.maxScore];
  const records = changes.map(({ id, name, before, after, why }) => [id, name, ...cells(before), ...cells(after), why]);
  return renderTable([["id", "name", "scoreBefore", "maxScoreBefore", "score", "maxScore", "why"], ...records]);
}

/** The byte order mark makes Excel read it as UTF-8. */
export function renderTable(records: Cell[][]): string {
  const cast = { string: (text: string) => plainLine(text).replace(FORMULA, "$1'") };
  return stringify(records, { bom: true, cast, quoted_match: /[';]/, record_delimiter: "windows" });
}
