// The decisions of reviews, as rows of overrides. Where the overrides' file decides the same thing, the file wins.
import type { Item } from "../attention.js";
import { type Override, type OverrideColumn, type OverrideContext, readCells } from "../sheets/overrides.js";
import type { Student } from "../student.js";
import type { Reviews } from "./folder.js";
import type { Decision } from "./format.js";

/** The columns that decide one and the same thing. */
export const MATTERS = [
  ["submission"],
  ["file", "replacement"],
  ["attempt"],
  ["commit"],
  ["submitted"],
  ["extension"],
  ["score", "excused"],
  ["adjustment"],
] as const satisfies OverrideColumn[][];

export function overridesIn({ files }: Reviews, context: OverrideContext): Override[] {
  return [...files.values()].flatMap(({ path, value, errorAt }) =>
    (value.decisions ?? []).flatMap((decision, index) => {
      const row = readCells(
        {
          path,
          place: path,
          cell: (column) => (column === "id" ? value.student : decision[column as keyof Decision]) ?? "",
          errorAt: (column, problem) => errorAt(column === "id" ? ["student"] : ["decisions", index, column], problem),
        },
        context,
      );
      return row ? { ...row, isFromReview: true } : [];
    }),
  );
}

/**
 * A review's row without what the file has decided already. `fromFile` are all of the file's rows, and the student has
 * been given theirs. Where the two differ, there is an item to attend to.
 */
export function yieldToFile(
  row: Override,
  student: Student,
  fromFile: Override[],
): { rest?: Override; clashes: Item[] } {
  const own = student.overrides.filter(({ isFromReview }) => !isFromReview);
  const rest = { ...row };
  const clashes: Item[] = [];
  for (const columns of MATTERS) {
    const decided = columns.find((column) => row[column] !== undefined);
    if (decided === undefined) continue;
    const same = own.filter((other) => columns.some((column) => other[column] !== undefined));
    const isAgreed = same.some((other) => JSON.stringify(other[decided]) === JSON.stringify(row[decided]));
    const givenAway = fromFile.filter((other) => decided === "submission" && other.submission === row.submission);
    const [rival] = [...same, ...givenAway];
    if (rival === undefined) continue;
    for (const column of columns) rest[column] = undefined;
    if (!isAgreed) clashes.push(clashOver(decided, student.id, row.place, rival.place));
  }
  // A reason goes with its decision. Left alone it would be a remark, and settle items.
  const isLeft = [...MATTERS.flat(), "settled" as const].some((column) => rest[column] !== undefined);
  return { rest: isLeft || row.isRemark ? rest : undefined, clashes };
}

export function clashOver(matter: string, id: string, review: string, overrides: string): Item {
  const message = `${overrides} and ${review} decide "${matter}" differently, and the first counts. Remove one of them.`;
  return { id, kind: "review-clash", message };
}
