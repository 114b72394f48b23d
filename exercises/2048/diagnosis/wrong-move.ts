// The first move of a tilt that does not fit the right board. It knows no rule: it only reads the answer.
import { Side } from "../../../skeleton/src/side.js";
import { truePosition } from "../../../skeleton/src/view.js";
import type { Cell, Rows, SideName } from "../cases/case.js";
import type { Move } from "../cases/failure.js";
import { range } from "../cases/geometry.js";
import { targetOf } from "../cases/trace.js";

export interface WrongMove {
  move: Move;
  why: "already-gone" | "leaves-lane" | "goes-back" | "goes-too-far" | "wrong-merge";
}

/** Where a tile is, and where it should end up. Depths are counted from the wall. */
interface Course {
  lane: number;
  depth: number;
  goal: number;
}

export function firstWrongMove(moves: Move[], before: Rows, expected: Rows, side: SideName): WrongMove | undefined {
  const size = before.length;
  const cellAt = (lane: number, depth: number): Cell => truePosition(lane, size - 1 - depth, Side[side], size);
  const lineOf = (rows: Rows, lane: number): number[] =>
    range(size)
      .map((depth) => cellAt(lane, depth))
      .map(([col, row]) => rows[size - 1 - row][col]);
  const courses = new Map<string, Course>();
  const places = new Map<string, { lane: number; depth: number }>();
  for (const lane of range(size)) {
    const goals = goalsOf(lineOf(before, lane), lineOf(expected, lane));
    if (goals === undefined) return undefined;
    for (const depth of range(size)) places.set(String(cellAt(lane, depth)), { lane, depth });
    for (const [depth, goal] of goals) courses.set(String(cellAt(lane, depth)), { lane, depth, goal });
  }

  for (const move of moves.filter(({ effect }) => effect === "moved" || effect === "merged")) {
    const [from, to] = [String(move.from), String(targetOf(move))];
    const [course, place] = [courses.get(from), places.get(to)];
    if (place === undefined) return undefined;
    if (course === undefined) return { move, why: "already-gone" };
    if (place.lane !== course.lane) return { move, why: "leaves-lane" };
    if (move.effect === "merged" && courses.get(to)?.goal !== course.goal) return { move, why: "wrong-merge" };
    // Some right solutions merge a pair in the cell of either tile, and slide it afterwards.
    if (move.effect === "moved" && place.depth > course.depth) return { move, why: "goes-back" };
    if (place.depth < course.goal) return { move, why: "goes-too-far" };
    courses.delete(from);
    courses.set(to, { ...course, ...place });
  }
  return undefined;
}

/** For the depth of each tile, that of the tile which it is a part of in the right line. Undefined if they do not add up. */
function goalsOf(before: number[], expected: number[]): Map<number, number> | undefined {
  const goals = new Map<number, number>();
  const left = [...expected];
  for (const [depth, value] of before.entries()) {
    if (value === 0) continue;
    const goal = left.findIndex((rest) => rest > 0);
    if (goal === -1 || left[goal] < value) return undefined;
    left[goal] -= value;
    goals.set(depth, goal);
  }
  return goals;
}
