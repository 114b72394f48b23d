// Which sentence a mistake gets, and what that sentence points at.
import { describe, expect, test } from "vitest";
import { describeMistake } from "../../exercises/2048/diagnosis/mistakes.js";
import { moving, ONE_PAIR, play, rowsOf, STUCK, tilt } from "./support.js";

const sentenceOf = (id, lanes, facts = {}) =>
  describeMistake(id, { task: "tilt", board: rowsOf(lanes), side: "NORTH", ...facts })?.message;

test.each([
  ["reports-change-without-moving", "2,4,_,_", "0>0 1>1", "moves the 4 in (0, 2) onto its own cell"],
  ["reports-change-without-moving", "2,_,_,_", "0>1 1>0", "nothing moved. Look at"],
  ["moves-nothing", "_,2,_,_", "1>1", "the cell that its tile was already in"],
  ["moves-nothing", "_,2,_,_", "", "board.move was never called"],
  ["misses-merge", ONE_PAIR, "", "no move at all on this full board"],
  ["misses-merge", ONE_PAIR, "0>0", "here they stayed apart"],
  ["misses-merge", "2,2,_,_", "", "here they stayed apart"],
  ["moves-stale-tile", "_,_,2,_", "2>1 old2>0", "moves the 2 from (0, 1)"],
  ["leaves-gap", ONE_PAIR, "0>0", "one stopped short"],
])("%s on %s, after the moves '%s', says: %s", async (id, lanes, steps, words) => {
  const { traced } = await play("tilt", moving(steps), tilt(lanes));
  expect(sentenceOf(id, lanes, { trace: traced.trace })).toContain(words);
});

test.each([
  ["merges-across-tile", undefined, "here one passed another"],
  ["merges-across-tile", "far-partner", "Your search for a partner passes a tile"],
  ["swaps-column-and-row", "swapped-in-move", "in your call of board.move,"],
  ["swaps-column-and-row", "swapped-in-tile", "in your call of board.tile,"],
  ["swaps-column-and-row", "swapped-in-both", "in your calls of board.tile and board.move,"],
  ["swaps-column-and-row", undefined, "in your calls of board.tile and board.move,"],
])("%s with the cause %s says: %s", (id, cause, words) => {
  expect(sentenceOf(id, "2,_,_,_", { cause })).toContain(words);
});

test.each([
  ["moves-stale-tile", "no stale move", { wrongSides: ["EAST"] }],
  ["misses-cells", "no empty cell"],
  ["misses-pairs", "no pair"],
  ["wrong-on-some-sides", "no sides"],
])("%s is not given with %s to point at", (id, _, facts = {}) => {
  expect(sentenceOf(id, STUCK, { task: "atLeastOneMoveExists", ...facts })).toBeUndefined();
});

describe("in a tilt east that is wrong, a predicate that turned the board", () => {
  const MOVE = { value: 2, from: [0, 0], to: [0, 3], perspective: "NORTH", effect: "moved", board: rowsOf("2,_,_,_") };
  const TURN = { turnedBy: "maxTileExists", found: "EAST", perspective: "NORTH" };
  const BLAMED =
    "tilt calls maxTileExists, and that turned the board: it was viewed from east before the call, and from north after";
  const NOT_BLAMED = "only when tilting east.";

  test.each([
    ["is blamed if a move follows", [MOVE, MOVE, TURN, MOVE], BLAMED],
    ["is blamed if no move is ever made", [TURN], BLAMED],
    ["is not blamed after the last move", [MOVE, TURN], NOT_BLAMED],
    ["is not blamed if the board did not face east", [{ ...TURN, found: "WEST" }, MOVE], NOT_BLAMED],
  ])("%s", (_, entries, words) => {
    const facts = { side: "EAST", wrongSides: ["EAST"], trace: { entries } };
    expect(sentenceOf("wrong-on-some-sides", "2,_,_,_", facts)).toContain(words);
  });
});
