// Finds the parts of a file by its layout. A parser is no help here: it loses its way at the first unclosed brace.

import { COMMENT_OR_STRING, codeLines } from "../../source/masking.js";

/** Lines `start` up to `end`, counted from 0. */
export interface Part {
  start: number;
  end: number;
}

const EXPORT = /^\s*export\s/;
const DECLARATION = /^\s*(?:import\s|(?:async\s+)?function\b|(?:abstract\s+)?class\s)/;
const BINDING = /^\s*(?:const|let|var|type|interface|enum|declare)\s/;
const MEMBER =
  /^\s*(?!(?:if|for|while|do|else|switch|case|return|const|let|var|try|catch|throw)\b)[#\w$]+[\s\w$#]*[(<=:;?!]/;
const CONTINUATION = /^\s*(?:[{}()[\].,?:&|+*-]|(?:else|catch|finally|while)\b)/;

/** Where a comment begins that has no end of its own: it runs on to the end of the file, or into the next comment. */
export function findOpenComment(text: string): number | undefined {
  const isOpen = (found: string): boolean =>
    found.startsWith("/*") && (!found.slice(2).endsWith("*/") || /\n[ \t]*\/\*/.test(found));
  return [...text.matchAll(COMMENT_OR_STRING)].find(([found]) => isOpen(found))?.index;
}

/** The lines of code, with those that a comment without an end would swallow. */
export function layoutOf(text: string): string[] {
  const at = findOpenComment(text);
  const swallowsTheRest = at !== undefined && !text.includes("*/", at + 2);
  return codeLines(swallowsTheRest ? `${text.slice(0, at)}//${text.slice(at + 2)}` : text);
}

export function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}

/** The top-level declarations. Together they cover the whole file. */
export function declarations(lines: string[]): Part[] {
  const starts = [0];
  const enclosed = enclosedLines(lines);
  lines.forEach((line, index) => {
    const head = starts[starts.length - 1];
    const isOutermost = lines[head].trim() === "" || indentOf(line) <= indentOf(lines[head]);
    const begins =
      EXPORT.test(line) ||
      (isOutermost &&
        !enclosed[index] &&
        (DECLARATION.test(line) || (BINDING.test(line) && !hasFlatBody(lines, head))));
    if (begins && index > 0) starts.push(index);
  });
  return partsFrom(starts, lines.length);
}

/** A declaration, and whatever stands between its end and the next one: a trial call, a note, a heading from Java. */
export function statements(lines: string[], { start, end }: Part): Part[] {
  const filled = filledLines(lines, start, end);
  const starts = [start];
  let depth = 0;
  for (const [place, index] of filled.entries()) {
    const previous = filled[place - 1];
    const hasEnded =
      place > 0 && depth === 0 && (previous < index - 1 || /(?:[};]|^[<=>]{7}.*)\s*$/.test(lines[previous]));
    const line = lines[index];
    if (hasEnded && indentOf(line) <= indentOf(lines[filled[0]]) && !CONTINUATION.test(line)) starts.push(index);
    for (const [bracket] of line.matchAll(/[{}()[\]]/g)) {
      depth += "{([".includes(bracket) ? 1 : -1;
      // With a bracket too many, what looks like the end of the declaration is not.
      if (depth < 0) return [{ start, end }];
    }
  }
  return partsFrom(starts, end);
}

/** The fields and methods of a class, without its first line and its closing brace. */
export function members(lines: string[], { start, end }: Part): Part[] {
  const afterHead = filledLines(lines, start + 1, end);
  const body = lines[afterHead[0]]?.trim() === "{" ? afterHead.slice(1) : afterHead;
  const last = body.at(-1);
  if (last === undefined || lines[last].trim() !== "}") return [];
  const enclosed = enclosedLines(lines.slice(body[0], last));
  const starts = body.filter(
    (index) =>
      indentOf(lines[index]) === indentOf(lines[body[0]]) && !enclosed[index - body[0]] && MEMBER.test(lines[index]),
  );
  return partsFrom(starts, last);
}

/** For each line, whether a brace opens before it and closes after it. Then it begins nothing, whatever its indentation. */
function enclosedLines(lines: string[]): boolean[] {
  const enclosed = lines.map(() => false);
  let open: number[] = [];
  for (const [index, line] of lines.entries()) {
    if (EXPORT.test(line)) open = [];
    for (const [brace] of line.matchAll(/[{}]/g)) {
      if (brace === "{") open.push(index);
      else enclosed.fill(true, (open.pop() ?? index) + 1, index + 1);
    }
  }
  return enclosed;
}

/** In a body that is not indented, a `const` at the margin is no sign of a new declaration. */
function hasFlatBody(lines: string[], head: number): boolean {
  if (!lines[head].trimEnd().endsWith("{")) return false;
  const next = lines.find((line, index) => index > head && line.trim() !== "" && !/^[<=>]{7}/.test(line));
  return next !== undefined && indentOf(next) <= indentOf(lines[head]) && !next.trim().startsWith("}");
}

function filledLines(lines: string[], start: number, end: number): number[] {
  return lines.slice(start, end).flatMap((line, offset) => (line.trim() === "" ? [] : [start + offset]));
}

function partsFrom(starts: number[], end: number): Part[] {
  return starts.map((start, index) => ({ start, end: starts[index + 1] ?? end }));
}
