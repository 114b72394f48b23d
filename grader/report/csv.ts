// The tables for a spreadsheet. No text in them can become a formula.
import { stringify } from "csv-stringify/sync";
import type { ResultRow } from "../common/result.js";
import { plainLine } from "../common/text.js";

type Cell = string | number | null | undefined;

interface Score {
  score: number | null;
  maxScore: number;
}

/** A spreadsheet that parts cells at semicolons starts a new one there, whatever the quotes. */
const FORMULA = /(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

/** One row a submission, and then one for each student on the roster who has none. */
export function renderCsv(rows: ResultRow[], absent: { id: string; name?: string }[] = []): string {
  const taskIds = rows[0]?.tasks.map(({ id }) => id) ?? [];
  const header = [
    "id",
    "name",
    "rosterId",
    "score",
    "maxScore",
    ...taskIds,
    "adjustedScore",
    "adjustedMaxScore",
    "note",
  ];
  const records = rows.map((row) => {
    const { score, maxScore, reasons } = row.adjusted ?? { ...row, reasons: [] };
    const note = [row.score === null ? "Not graded: grader-error." : "", row.reason ?? "", ...reasons];
    const earned = [row.score, row.maxScore, ...row.tasks.map((task) => task.score)];
    return [
      row.id,
      row.name,
      row.rosterId,
      ...earned,
      row.adjusted?.excused ? "EX" : score,
      maxScore,
      note.filter(Boolean).join(" "),
    ];
  });
  const empty = header.slice(4).map(() => null);
  return renderTable([
    header,
    ...records,
    ...absent.map(({ id, name }) => [id, name, id, ...empty, "Nothing was handed in."]),
  ]);
}

export function renderChanges(
  changes: { id: string; name?: string; before?: Score; after?: Score; why: string }[],
): string {
  const cells = (each?: Score): Cell[] => [each && (each.score ?? "EX"), each?.maxScore];
  const records = changes.map(({ id, name, before, after, why }) => [id, name, ...cells(before), ...cells(after), why]);
  return renderTable([["id", "name", "scoreBefore", "maxScoreBefore", "score", "maxScore", "why"], ...records]);
}

/** The byte order mark makes Excel read it as UTF-8. */
function renderTable(records: Cell[][]): string {
  const cast = { string: (text: string) => plainLine(text).replace(FORMULA, "$1'") };
  return stringify(records, { bom: true, cast, quoted_match: /[';]/, record_delimiter: "windows" });
}
