import { stringify } from "csv-stringify/sync";
import type { ResultRow } from "../common/result.js";
import { plainLine } from "../common/text.js";

/** One row a submission. The byte order mark makes Excel read it as UTF-8. */
export function renderCsv(rows: ResultRow[]): string {
  const taskIds = rows[0]?.tasks.map(({ id }) => id) ?? [];
  const header = ["id", "score", "maxScore", ...taskIds, "adjustedScore", "adjustedMaxScore", "note"];
  const records = rows.map((row) => {
    const { score, maxScore, reasons = [] } = row.adjusted ?? { ...row, reasons: [] };
    const note = [row.score === null ? "Not graded: grader-error." : "", row.reason ?? "", ...reasons]
      .filter(Boolean)
      .join(" ");
    return [
      plainLine(row.id),
      row.score,
      row.maxScore,
      ...row.tasks.map((task) => task.score),
      score,
      maxScore,
      plainLine(note),
    ];
  });
  return stringify([header, ...records], { bom: true, escape_formulas: true, record_delimiter: "windows" });
}
