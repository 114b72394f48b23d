import type { Failure } from "../../../exercises/2048/cases/failure.js";
import type { Picture } from "../../../exercises/2048/drawing/draw.js";
import { isGiven, picturesOf } from "../wording.js";

const ARROWS = { NORTH: "↑", EAST: "→", SOUTH: "↓", WEST: "←" };

/** For `templates/boards.hbs`: what the code was given, and what should have come of it beside what did. */
export function boardsView(failure: Failure, actualTitle = "Yours"): object {
  const side = failure.sides.at(-1);
  const pictures = picturesOf(failure);
  const given = pictures.filter(isGiven);
  const outcomes = pictures.filter((picture) => !given.includes(picture));
  return {
    given: given.map((picture) => boardView(picture, picture.title === "Before" ? side : undefined)),
    tilt: side && { arrow: ARROWS[side], side: side.toLowerCase() },
    outcomes: outcomes.map((picture) =>
      boardView(picture.title === "Yours" ? { ...picture, title: actualTitle } : picture),
    ),
    differs: outcomes.some(({ rows, unlike }) => unlike && String(rows) !== String(unlike)),
  };
}

/** For `templates/board.hbs`. `wall` is the side that the board is about to be tilted to. */
export function boardView({ title, rows, unlike }: Picture, wall?: string): object {
  return {
    title,
    size: rows.length,
    wall: wall?.toLowerCase(),
    columns: rows.map((_, col) => col),
    rows: rows.map((values, row) => ({
      number: rows.length - 1 - row,
      cells: values.map((value, col) => ({
        text: value || "",
        look: unlike && unlike[row]?.[col] !== value ? `${lookOf(value)} differs` : lookOf(value),
      })),
    })),
  };
}

/** The class that colours a tile: `t1` for a 2, up to `t11` for 2048 and above. `replay.js` follows the same rule. */
function lookOf(value: number): string {
  return `t${Math.min(11, Math.floor(Math.log2(Math.max(1, value))))}`;
}
