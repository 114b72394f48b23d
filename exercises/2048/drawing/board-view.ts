// The boards of a failure, for the templates beside this file.
import { plainLine } from "../../../grader/common/text.js";
import { shownValue } from "../../../grader/report/calls/values.js";
import { differs } from "../cases/compare.js";
import type { Failure } from "../cases/failure.js";
import { say } from "../messages/index.js";
import { type Picture, picturesOf, tileText } from "./draw.js";
import { nameOf } from "./history.js";

const ARROWS = { NORTH: "↑", EAST: "→", SOUTH: "↓", WEST: "←" };
const FACTS = ["answer", "changed", "returned", "gained", "perspective"] as const;
const MAX_FACT = 300;

/** For `drawing.hbs` and `legend.hbs`: what the code was given, and what should have come of it beside what did. */
export function boardsView(failure: Failure, yours: string): object {
  const side = failure.sides.at(-1);
  const pictures = picturesOf(failure, yours);
  const given = pictures.filter(({ isGiven }) => isGiven);
  const outcomes = pictures.filter(({ isGiven }) => !isGiven);
  return {
    given: given.map((picture) => boardView(picture, picture === given.at(-1) ? side : undefined)),
    tilt: side &&
      outcomes.length > 0 && {
        arrow: ARROWS[side],
        words: failure.arguments ? "" : say("2048.picture.tilt", { side: nameOf(side) }),
      },
    outcomes: outcomes.map((picture) => boardView(picture)),
    differs: outcomes.some(({ rows, unlike }) => unlike && String(rows) !== String(unlike)),
    fromTop: pictures[0]?.fromTop,
    facts: factsOf(failure),
  };
}

/** What was compared besides the board. The perspective is listed only where it is wrong. */
function factsOf({ expected, actual }: Failure): object[] {
  if (actual === undefined) return [];
  return FACTS.filter((field) => expected[field] !== undefined)
    .filter((field) => field !== "perspective" || differs(field, expected, actual))
    .map((field) => ({
      label: say(`2048.fact.${field}`),
      expected: String(expected[field]),
      actual: plainLine(shownValue(String(actual[field])), MAX_FACT),
      wrong: differs(field, expected, actual),
    }));
}

/** For `board.hbs`. `wall` is the side that the board is about to be tilted to. */
export function boardView({ title, rows, unlike, fromTop }: Picture, wall?: string): object {
  return {
    title,
    size: rows.length,
    wall: wall?.toLowerCase(),
    columns: rows.map((_, col) => col),
    rows: rows.map((values, row) => ({
      number: fromTop ? row : rows.length - 1 - row,
      cells: values.map((value, col) => ({
        text: value ? tileText(value) : "",
        look: unlike && unlike[row]?.[col] !== value ? `${lookOf(value)} differs` : lookOf(value),
      })),
    })),
  };
}

/** The class that colours a tile: `t1` for a 2, up to `t11` for 2048 and above. `script.js` follows the same rule. */
function lookOf(value: number): string {
  return `t${Math.min(11, Math.floor(Math.log2(Math.max(1, value))))}`;
}
