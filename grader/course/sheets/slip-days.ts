// The slip days that students had left after an earlier assignment, from that assignment's `grades.csv`.
import { fold } from "../roster-index.js";
import { parseNumber, restoreId } from "./numbers.js";
import { cellAt, columnOf, readTable } from "./table.js";

const HEADINGS = ["rosterId", "slipDaysLeft"];

/** The balances by `fold` of each student's id on the roster. A student with an empty cell has none. */
export async function readSlipDays(path: string, encoding?: string): Promise<Map<string, number>> {
  const columnsIn = (headings: string[]) => HEADINGS.map((heading) => columnOf(headings, [heading]));
  const weigh = (headings: string[]): number => columnsIn(headings).filter((column) => column !== undefined).length;
  const { headings, headingLine, rows, errorAt } = await readTable(path, weigh, encoding);
  const [idColumn, leftColumn] = columnsIn(headings);
  if (idColumn === undefined || leftColumn === undefined) {
    const problem = `There is no column "${HEADINGS[idColumn === undefined ? 0 : 1]}".`;
    throw errorAt(headingLine, undefined, `${problem} Give "slipDaysFrom" the grades.csv of a batch with slip days.`);
  }
  const balances = new Map<string, number>();
  for (const row of rows) {
    // `grades.csv` puts an apostrophe before what a spreadsheet would take for a formula.
    const id = restoreId(cellAt(row, idColumn).replace(/^'(?=[=+\-@])/, ""));
    const written = cellAt(row, leftColumn);
    if (!id || written === "") continue;
    const days = parseNumber(written);
    if (days === undefined || days < 0) {
      throw errorAt(row.line, leftColumn, `"${written}" is not a number of days. Write a number from 0 up.`);
    }
    if ((balances.get(fold(id)) ?? days) !== days) {
      throw errorAt(row.line, idColumn, `"${id}" is listed above with another balance. Keep one row.`);
    }
    balances.set(fold(id), days);
  }
  if (balances.size > 0) return balances;
  const advice = 'Give "slipDaysFrom" the grades.csv of a batch that had a roster and slip days.';
  throw errorAt(headingLine, undefined, `No row has both a rosterId and a balance. ${advice}`);
}
