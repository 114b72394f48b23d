// Pairs a check's cases with their controls: cases of other checks that ask for a part of the same thing.
// Where a control goes wrong too, the case says nothing about its own check. `skeleton/checks/verdict.ts` decides that.
import { hasHistory } from "../../skeleton/checks/calls.js";
import type { AnsweredCase, Check, Excuser } from "../../skeleton/checks/case.js";
import { mainField } from "../../skeleton/checks/compare.js";
import { type Line, linesOf, tilesOf } from "../common/geometry.js";

/**
 * Only a check that costs points can excuse another, so that a wrong solution never gets full marks.
 * A hidden check excuses no public one, so that the local tests give the same points.
 */
export function excusersOf(check: Check, others: Check[]): Excuser[] {
  // On the other fields, a case whose main field is wrong is passed over anyway.
  const cases = check.cases.filter(({ expected }) => check.fields.includes(mainField(expected[0])));
  const covered = cases.map((question) => new Set(partsOf(question, simplerLines)));
  return others
    .filter(({ points, credited, hidden }) => points > 0 && !credited && (check.hidden || !hidden))
    .map(({ id, cases: candidates }) => {
      const asked = covered.length > 0 ? candidates.map((candidate) => partsOf(candidate, (line) => [line])) : [];
      const controls = covered.map((parts) =>
        asked.flatMap((own, at) => (own.length > 0 && own.every((part) => parts.has(part)) ? at : [])),
      );
      return { id, controls };
    });
}

/** What a case asks for: for a predicate its boards, and for a tilt the pattern of each line, whatever the side. */
function partsOf(question: AnsweredCase, variantsOf: (line: Line) => Line[]): string[] {
  const { board, sides, expected } = question;
  if (sides.length === 0) return expected.map((outcome) => String(outcome.board));
  if (hasHistory(question)) return [];
  const lines = linesOf(board, sides[0]).filter((line) => tilesOf(line).length > 0);
  return lines.flatMap(variantsOf).map((line) => String(line.map((value) => value && line.indexOf(value) + 1)));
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
