// A parser notices a brace too few or too many long after it. The indentation shows where it was.
import { indentOf } from "./outline.js";

export interface BraceFault {
  kind: "unclosed" | "surplus";
  /** Counted from 0. */
  index: number;
}

interface Opener {
  index: number;
  indent: number;
}

export function findBraceFault(lines: string[]): BraceFault | undefined {
  const open: Opener[] = [];
  const parentheses: number[] = [];
  const suspects: Partial<Record<BraceFault["kind"], number>> = {};
  for (const [index, line] of lines.entries()) {
    // A condition that runs over several lines is indented as its first.
    let indent = indentOf(line);
    for (const [bracket] of line.matchAll(/[{}()]/g)) {
      if (bracket === "(") parentheses.push(indent);
      else if (bracket === ")") indent = Math.min(indent, parentheses.pop() ?? indent);
      else if (bracket === "{") open.push({ index, indent });
      else {
        const opener = open.pop();
        if (opener === undefined) return { kind: "surplus", index: suspects.surplus ?? index };
        if (opener.index === index || opener.indent === indent) continue;
        suspects.surplus ??= index;
        if (line.trimStart().startsWith("}") && indent < opener.indent) suspects.unclosed ??= opener.index;
      }
    }
  }
  const innermost = open.at(-1);
  return innermost && { kind: "unclosed", index: suspects.unclosed ?? innermost.index };
}
