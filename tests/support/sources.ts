import { readFileSync } from "node:fs";

export const REFERENCE = readFileSync(new URL("../../reference/model.ts", import.meta.url), "utf8");
export const SKELETON = readFileSync(new URL("../../skeleton/src/model.ts", import.meta.url), "utf8");

/** The source with one piece of text replaced. A piece that is not there is the test's own mistake. */
export function edited(from: string, to: string, source = REFERENCE) {
  if (!source.includes(from)) throw new Error(`The source does not hold: ${from}`);
  return source.replace(from, () => to);
}

/** The source with this code at the start of a task, on the line of its heading. */
export function startingWith(task: string, code: string, source = REFERENCE) {
  const heading = task === "tilt" ? "  tilt(side: Side): boolean {" : `function ${task}(board: Board): boolean {`;
  return edited(heading, `${heading} ${code}`, source);
}

export function lineOf(source: string, text: string) {
  return source.split("\n").findIndex((line) => line.includes(text)) + 1;
}

export const MERGES_TWICE = edited(
  "mergeable = null;\n        changed",
  "mergeable = 2 * tile.value;\n        changed",
);
