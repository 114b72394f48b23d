// What a case asks for, in parts, so that a case can be excused where a simpler one goes wrong too.
import type { AnsweredCase } from "../cases/case.js";
import { type Line, linesOf, tilesOf } from "../cases/geometry.js";
import { hasHistory } from "../cases/history.js";

/** What a case asks for: for a predicate its boards, and for a tilt the pattern of each line, whatever the side. */
export function partsOf(question: AnsweredCase, withSimpler: boolean): string[] {
  const { board, sides, expected } = question;
  if (sides.length === 0) return expected.map((outcome) => String(outcome.board));
  if (hasHistory(question)) return [];
  const lines = linesOf(board, sides[0]).filter((line) => tilesOf(line).length > 0);
  return (withSimpler ? lines.flatMap(simplerLines) : lines).map((line) =>
    String(line.map((value) => value && line.indexOf(value) + 1)),
  );
}

/** The line itself, its slide with no merge, each of its merges alone, and the slide that is left after them. */
function simplerLines(line: Line): Line[] {
  const places = line.flatMap((value, place) => (value === 0 ? [] : place));
  const merges: number[][] = [];
  for (let at = 1; at < places.length; at++) {
    if (line[places[at - 1]] === line[places[at]]) merges.push([places[at - 1], places[at++]]);
  }
  const unequal = line.map((value, place) => value && place + 1);
  const afterMerges = unequal.map((value, place) => (merges.some(([, rear]) => rear === place) ? 0 : value));
  return [line, unequal, afterMerges, ...merges.map(([front, rear]) => unequal.with(rear, unequal[front]))];
}
