// Each pattern covers the board's own message and the wording of the JavaScript engines that run a submission.
const PATTERNS: [string, RegExp][] = [
  ["off-board", /^Cell \(.*\) is off the board/],
  ["different-tile", /^A \d+ cannot move onto the \d+ in cell/],
  ["empty-cell", /^board\.move needs a tile, but was given null/],
  ["empty-cell", /^cannot read property '(value|col|row)' of null/],
  ["empty-cell", /^Cannot read properties of null \(reading '(value|col|row)'\)/],
];

/** What sort of error has this message, if it is one that only this exercise knows. */
export function errorKind(message: string): { kind: string; hideName: boolean } | undefined {
  const kind = PATTERNS.find(([, pattern]) => pattern.test(message))?.[0];
  return kind === undefined ? undefined : { kind, hideName: kind === "off-board" };
}
