// Which lines of a file came with the assignment, and so need nobody's reading.
import { diffArrays } from "diff";
import type { Examples, Vocabulary } from "../exercise/exercise.js";
import type { Token } from "./api.js";

/** A file that differs from the skeleton by more lines than this is shown whole. */
const MAX_EDITS = 2000;

/** Their numbers, from 1. */
export function givenLines(
  lines: Token[][],
  language: string,
  { idle }: Pick<Examples, "idle">,
  vocabulary: Vocabulary,
): number[] {
  const skeleton = idle.find((each) => each.language === language);
  if (skeleton === undefined) return language === "java" ? inMethods(lines, vocabulary.givenInJava ?? []) : [];
  const own = lines.map((tokens) => textOf(tokens).trim());
  return [
    ...new Set(
      skeleton.files.flatMap(({ text }) =>
        inCommon(
          own,
          text.split("\n").map((line) => line.trim()),
        ),
      ),
    ),
  ];
}

function inCommon(own: string[], skeleton: string[]): number[] {
  let next = 1;
  return (diffArrays(skeleton, own, { maxEditLength: MAX_EDITS }) ?? []).flatMap(({ added, removed, value }) => {
    const numbers = removed ? [] : value.map(() => next++);
    return added ? [] : numbers;
  });
}

/** For a skeleton whose text the grader does not have: the methods of these names, with the comments above them. */
function inMethods(lines: Token[][], names: string[]): number[] {
  const code = lines.map((tokens) => textOf(tokens.filter(([, kind]) => kind !== "comment" && kind !== "string")));
  const given: number[] = [];
  let [start, depth, isGiven] = [0, 0, false];
  for (const [index, line] of code.entries()) {
    if (depth === 1 && /^\s*(public|private|protected)\b/.test(line))
      isGiven = names.includes(/(\w{1,80})\s?\(/.exec(line)?.[1] ?? "");
    depth += line.split("{").length - line.split("}").length;
    if (depth > 1 || !/[;{}]\s*$/.test(line)) continue;
    if (isGiven) for (let each = start; each <= index; each++) given.push(each + 1);
    [start, isGiven] = [index + 1, false];
  }
  return given;
}

function textOf(tokens: Token[]): string {
  return tokens.map(([text]) => text).join("");
}
