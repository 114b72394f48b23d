// What the submission printed. A line that comes very often is kept once, with its count, so that it hides no others.
import { MAX_OUTPUT } from "../../protocol.js";

/** From this count on, a line is folded. Fewer equal lines may be the rows of a drawing. */
const MANY = 100;
/** Listening ends after this many characters, repeats included. A count then has a "+". */
const MAX_READ = 4_000_000;
/** What one piece of text counts for at least. Listening takes steps from the call, which must not run out for it. */
const LEAST_READ = 800;

const lines: string[] = [];
const counts = new Map<string, number>();
/** The start of a line that has not ended yet. */
let open = "";
let kept = 0;
let read = 0;

export function isFull(): boolean {
  return kept > MAX_OUTPUT || read > MAX_READ;
}

/** `weight` is how many times its length it cost to make this text. */
export function append(text: string, weight = 1): void {
  open += text.slice(0, MAX_OUTPUT + 1);
  read += Math.max(LEAST_READ, text.length * weight);
  if (!open.endsWith("\n") && open.length <= MAX_OUTPUT) return;
  const count = (counts.get(open) ?? 0) + 1;
  counts.set(open, count);
  if (count < MANY) lines.push(open);
  if (count === 1) kept += open.length;
  open = "";
}

export function transcript(): string {
  let text = "";
  const left = new Map(counts);
  for (const line of lines) {
    const count = left.get(line);
    if (count === undefined || text.length > MAX_OUTPUT) continue;
    text += count < MANY ? line : `${line.trimEnd()} [× ${count}${isFull() ? "+" : ""}]\n`;
    if (count >= MANY) left.delete(line);
  }
  return (text + open).slice(0, MAX_OUTPUT + 1);
}
