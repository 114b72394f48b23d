import type { ErrorKind } from "./case.js";

// Each pattern covers the board's own message and the wording of the JavaScript engines that run a submission.
const PATTERNS: [ErrorKind, RegExp][] = [
  ["off-board", /^Cell \(.*\) is off the board/],
  ["different-tile", /^A \d+ cannot move onto the \d+ in cell/],
  ["empty-cell", /^board\.move needs a tile, but was given null/],
  ["empty-cell", /^cannot read property '(value|col|row)' of null/],
  ["empty-cell", /^Cannot read properties of null \(reading '(value|col|row)'\)/],
  ["recursion", /^(stack overflow|Maximum call stack size exceeded)/],
  ["memory", /^(out of memory|string too long)/],
];

/** What sort of error has this message. */
export function errorKind(message: string): ErrorKind {
  return PATTERNS.find(([, pattern]) => pattern.test(message))?.[0] ?? "other";
}
