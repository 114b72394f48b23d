// Tells apart the errors that only this exercise knows.
import type { Code } from "../messages/index.js";
import "../messages/index.js";

/** By the `code` of an error that the given board throws. */
const BOARD_ERRORS = new Map<string, { kind: string; code: Code }>([
  ["off-board", { kind: "off-board", code: "2048.board.off-board" }],
  ["different-tile", { kind: "different-tile", code: "2048.board.different-tile" }],
  ["empty-cell", { kind: "empty-cell", code: "2048.board.no-tile" }],
  ["no-tile", { kind: "other", code: "2048.board.no-tile" }],
  ["no-side", { kind: "other", code: "2048.board.no-side" }],
]);

/** The errors of a JavaScript engine have no code, so this is known by its words in QuickJS and in V8. */
const READS_NULL =
  /^cannot read property '(value|col|row)' of null|^Cannot read properties of null \(reading '(value|col|row)'\)/;

export function errorKind({
  code,
  message,
}: {
  code: string;
  message: string;
}): { kind: string; code?: Code } | undefined {
  return BOARD_ERRORS.get(code) ?? (READS_NULL.test(message) ? { kind: "empty-cell" } : undefined);
}
