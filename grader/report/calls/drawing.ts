// What is drawn for a failure of a function or a class: the calls, then each value that differs. A terminal and a page show the same.
import { type CallFailure, descriptionOf, type Json, NEW, variableOf } from "../../calls/case.js";
import { sameValue } from "../../calls/compare.js";
import { plainLine } from "../../common/text.js";
import { say } from "../../messages/index.js";
import type { Grid } from "../grids.js";
import { clip, cutUp, widthOf } from "../lines.js";
import { callsIn, errorCode, shortCall } from "./describe.js";
import { type Difference, differencesOf, firstDifference } from "./difference.js";
import { callCode, codeOf, type Marked, markedCode } from "./values.js";

const MAX_GRID = 20;
const MAX_CELL = 10;
const MAX_CALL = 600;
const MAX_OUTCOME = 40;

export interface Drawing {
  /** Empty where there is one call, and the sentences already have all of it. */
  steps: Step[];
  /** The arguments of the last call that are grids. The call names them. */
  given: Grid[];
  comparisons: Compared[];
}

export interface Step {
  /** Absent where this stands for calls that are left out. */
  code?: string;
  /** What the call gave, or how many are left out. */
  note?: string;
  isLast?: boolean;
}

/** The right value and the code's, as two grids or as two lines. */
export interface Compared {
  /** Absent for the value that was returned. */
  title?: string;
  grids?: Grid[];
  lines?: { title: string; parts: Marked }[];
}

export interface Room {
  /** The most calls to list. */
  steps: number;
  /** The most columns of a value. */
  width: number;
}

export function drawingOf(failure: CallFailure, yours: string, room: Room): Drawing {
  const calls = callsIn(failure);
  const last = calls[calls.length - 1];
  const differences = differencesOf(failure);
  const cells = last.args.map((value) => (isGrid(value) ? cellsOf(value) : undefined));
  const names = cells.map((rows, at) => rows && (cells.filter(Boolean).length > 1 ? `grid${at + 1}` : "grid"));
  const lastArgs = last.args.map((value, at) => names[at] ?? codeOf(value));
  const steps = calls.map((call): Step => {
    const made = call.method === NEW ? `${plainLine(variableOf(failure.subject, call))} = ` : "";
    const code = clip(made + callCode(failure.subject, call, call === last ? lastArgs : undefined), MAX_CALL);
    if (call === last) return { code, isLast: true };
    if (call.threw) return { code, note: say("call.step-throws", { error: errorCode(call.threw, "name") }) };
    return { code, note: call.returned === undefined ? undefined : `→ ${clip(codeOf(call.returned), MAX_OUTCOME)}` };
  });
  const isAllSaid = steps.length === 1 && steps[0].code === shortCall(failure.subject, last);
  return {
    steps: isAllSaid
      ? []
      : shorten(
          steps,
          calls.map(({ on, method }) => `${on}.${method}`),
          room.steps,
        ),
    given: cells.flatMap((rows, at) => (rows ? { ...gridOf(names[at] ?? "", rows), isGiven: true } : [])),
    comparisons: differences.map((difference) => compare(difference, yours, room.width)),
  };
}

/** A long sequence loses the middle of each run of one method, and then its own middle. */
function shorten(steps: Step[], methods: string[], room: number): Step[] {
  if (steps.length <= room) return steps;
  const isInRun = (at: number): boolean => [-2, -1, 1].every((offset) => methods[at + offset] === methods[at]);
  const outside = [...steps.keys()].filter((at) => !isInRun(at));
  const half = Math.floor(room / 2);
  const kept = outside.length <= room ? outside : [...outside.slice(0, half), ...outside.slice(-half)];
  return kept.flatMap((at, index) => {
    const count = at - (kept[index - 1] ?? -1) - 1;
    const between = count > 1 ? [{ note: say("call.left-out", { count }) }] : steps.slice(at - count, at);
    return [...between, steps[at]];
  });
}

function compare(difference: Difference, yours: string, width: number): Compared {
  const { argument, expected, actual, comparison } = difference;
  const title = argument === undefined ? undefined : say("call.argument-afterwards", { argument });
  const titles = [say("failure.expected"), yours];
  const [right, seen] = [cellsOf(expected), cellsOf(actual)];
  if (isGrid(expected) && right && seen && !comparison.anyOrder && kindOf(expected) === kindOf(actual)) {
    const { tolerance } = comparison;
    const grids = [gridOf(titles[0], right, seen, tolerance), gridOf(titles[1], seen, right, tolerance)];
    if (grids.some(({ rows }) => rows.flat().some(({ differs }) => differs))) return { title, grids };
  }
  const { path } = firstDifference(difference);
  const [rightParts, seenParts] = [expected, actual].map(
    (value): Marked => (path.length === 0 ? [codeOf(value), "", ""] : markedCode(value, path)),
  );
  const isLong = [rightParts, seenParts].some((parts) => widthOf(parts.join("")) > width);
  const lines = [rightParts, seenParts].map((parts, at) => ({
    title: titles[at],
    parts: isLong ? around(parts, width) : parts,
  }));
  return { title, lines };
}

/** As much as fits, on both sides of what is marked. */
function around([before, marked, after]: Marked, width: number): Marked {
  if (marked === "") return [clip(before, width), "", ""];
  const half = Math.floor(width / 2);
  const reversed = (text: string): string => [...text].reverse().join("");
  const lead = widthOf(before) > half ? `…${reversed(cutUp(reversed(before), half - 1)[0])}` : before;
  const shown = clip(marked, width - widthOf(lead) - 1);
  return [lead, shown, shown === marked ? clip(after, Math.max(2, width - widthOf(lead + shown))) : ""];
}

/** Rows of one length. Texts count as rows if they hold more than letters, as a drawn maze does and a list of words does not. */
function isGrid(value: Json): boolean {
  const rows = cellsOf(value) ?? [];
  const isEven = rows.length > 1 && rows.every((cells) => cells.length === rows[0].length && cells.length > 1);
  return isEven && (kindOf(value) === "object" || rows.flat().some((cell) => /\P{L}/u.test(String(cell))));
}

function kindOf(value: Json): string {
  return Array.isArray(value) ? typeof value[0] : "";
}

/** The cells of a list of lists, or of texts, if they are few and short enough to draw. */
function cellsOf(value: Json): Json[][] | undefined {
  if (!Array.isArray(value) || value.length === 0 || value.length > MAX_GRID) return undefined;
  const rows = value.map((row) => (typeof row !== kindOf(value) ? null : typeof row === "string" ? [...row] : row));
  const isCell = (cell: Json): boolean =>
    (typeof cell !== "object" || cell === null || descriptionOf(cell) !== undefined) &&
    widthOf(codeOf(cell)) <= MAX_CELL;
  return rows.every((row): row is Json[] => Array.isArray(row) && row.length <= MAX_GRID && row.every(isCell))
    ? rows
    : undefined;
}

function gridOf(title: string, rows: Json[][], other?: Json[][], tolerance?: number): Grid {
  // Quotes are left off where they could not tell one cell from another.
  const isAllText = [...rows, ...(other ?? [])].flat().every((cell) => typeof cell === "string");
  return {
    title,
    rows: rows.map((cells, row) =>
      cells.map((cell, col) => ({
        text: isAllText ? codeOf(cell).slice(1, -1) : codeOf(cell),
        differs: other && !sameValue(cell, other[row]?.[col], { tolerance }),
      })),
    ),
  };
}
