// What one failed case looks like, and the name that it gets by itself.
import { describe, expect, test } from "vitest";
import { gatherEvidence } from "../../exercises/2048/diagnosis/evidence.js";
import { firstStaleMove, jumpsToMerge } from "../../exercises/2048/diagnosis/moves.js";
import { nameSymptom } from "../../exercises/2048/diagnosis/naming.js";
import {
  failsAlike,
  failureLike,
  isLeftAsGiven,
  symptomsOf,
  tilesGoAstray,
} from "../../exercises/2048/diagnosis/symptoms.js";
import {
  ask,
  became,
  DIAGONAL,
  evidenceOf,
  gave,
  moving,
  ONE_PAIR,
  play,
  proberOf,
  RIGHT,
  rowsOf,
  STUCK,
  threw,
  tilt,
} from "./support.js";

const SLIDE = tilt("_,2,_,_");
const GAP = STUCK.replace("2", "_");
const WON = STUCK.replace("2", "2048");
const overlooked = (task, lanes) => gave(ask(task, lanes), { answer: false });
const falseAlarm = (task, lanes) => gave(ask(task, lanes), { answer: true });
const CHANGES_BOARD = gave(ask("maxTileExists", "_,2,_,_"), { board: rowsOf("2,_,_,_") });

test.each([
  ["a lane that is right has none", became("2,2,4,_ _,2,_,_", "8,_,_,_ 2,_,_,_"), [["merges-twice"]]],
  [
    "each wrong lane has its own",
    became("2,2,4,_ _,2,_,_", "8,_,_,_ 4,_,_,_", "WEST"),
    [["merges-twice"], ["unexplained"]],
  ],
  ["a board of another size has no lanes to compare", became("_,2,_,_", "_,2"), [["unexplained"]]],
  ["a helper's wrong number is not explained here", gave(SLIDE, { returned: 2 }), [["unexplained"]]],
  ["a wrong yes is a false alarm", falseAlarm("atLeastOneMoveExists", STUCK), [["false-alarm"]]],
  ["a wrong no with a gap is a missed cell", overlooked("atLeastOneMoveExists", GAP), [["missed-cell"]]],
  ["a wrong no with 2048 is a missed cell", overlooked("maxTileExists", WON), [["missed-cell"]]],
  ["any other wrong no is a missed pair", overlooked("atLeastOneMoveExists", ONE_PAIR), [["missed-pair"]]],
])("symptoms: %s", (_, failed, symptoms) => {
  expect(symptomsOf(failed)).toEqual(symptoms);
});

test("two failures are alike if the same field is wrong, or the same kind of error is thrown", () => {
  const kinds = (question) => [
    gave(question, { gained: 1 }),
    gave(question, { changed: false }),
    threw(question, "off-board"),
    threw(question, "other"),
  ];
  for (const [first, a] of kinds(SLIDE).entries()) {
    for (const [second, b] of kinds(tilt("2,2")).entries()) expect(failsAlike(a, b)).toBe(first === second);
  }
});

test("a trial repeats a crash even after a wrong call, but not with another kind of error", () => {
  const question = tilt("_,2,_,_", "NORTH", "EAST");
  const outcomes = [{ ...question.expected[0], board: question.board }];
  const trial = { case: question, observation: { outcomes, error: { kind: "off-board" } } };
  expect(failureLike(threw(SLIDE, "off-board"), trial)?.fault).toMatchObject({ kind: "error", step: 1 });
  expect(failureLike(threw(SLIDE, "other"), trial)).toBeUndefined();
});

test.each([
  ["a tile that stays", became("_,2,_,_", "_,2,_,_"), { left: true, astray: true }],
  ["a tile that stops short", became("_,_,2,_", "_,2,_,_"), { left: false, astray: true }],
  ["a wrong score on a board that cannot move", gave(tilt("2,_,_,_"), { gained: 2 }), { left: false, astray: false }],
  ["a move onto a different tile", threw(SLIDE, "different-tile"), { left: false, astray: true }],
  ["another error", threw(SLIDE, "off-board"), { left: false, astray: false }],
  ["a wrong no", overlooked("maxTileExists", WON), { left: true, astray: false }],
  ["a wrong yes", falseAlarm("maxTileExists", STUCK), { left: false, astray: false }],
  ["a predicate that moves a tile", CHANGES_BOARD, { left: false, astray: false }],
])("whether nothing was done, and whether tiles went astray: %s", (_, failed, facts) => {
  expect({ left: isLeftAsGiven(failed), astray: tilesGoAstray(failed) }).toEqual(facts);
});

test("a check that was not run is no evidence", () => {
  expect(gatherEvidence([{ id: "slides", cases: [SLIDE] }], new Map()).movesTiles).toBe(false);
});

describe("the name of a wrong tilt", () => {
  const IDLE = { movesTiles: false };

  test.each([
    ["no move, here or on any board", "_,2,_,_", "", IDLE, "moves-nothing"],
    ["only moves onto the tile's own cell", "_,2,_,_", "1>1", IDLE, "moves-nothing"],
    ["no move here, though some on other boards", "_,2,_,_", "", {}, "leaves-gap"],
    ["a gap, where no board ever changes and a move was undone", "_,2,_,_", "1>1 1>0 0>1", IDLE, undefined],
    ["a missed merge, where no board ever changes and a move was undone", "2,2,_,_", "1>2 2>1", IDLE, undefined],
    ["a missed merge", "2,2,_,_", "", {}, "misses-merge"],
    ["two lanes that are wrong in different ways", "2,2,_,_ _,2,_,_", "", {}, undefined],
    ["a tile that is doubled by a stale move", "_,_,2,_", "2>1 old2>0", {}, "moves-stale-tile"],
    ["a stale move, where the board shows only a missed merge", "_,_,2,2", "3>2 old2>0 old3>1", {}, "misses-merge"],
    ["a tile that goes backwards", "_,2,_,_", "1>3", {}, undefined],
    // These boards can come from a second merge or from a jump.
    ["4,8 by a second merge", "4,2,2,4", "2>1 3>1", {}, "merges-twice"],
    ["8,4 by a jump", "4,2,2,4", "1>1 2>1 3>0", {}, "merges-across-tile"],
    ["8,4 by a second merge and a slide", "2,2,4,4", "1>0 2>0 3>1", {}, "merges-twice"],
    ["a jump on the way to a board that only a second merge gives", "2,2,2,2", "2>0 3>1 1>0", {}, "merges-twice"],
  ])("%s", async (_, lanes, steps, evidence, name) => {
    const { failed, moves, prober } = await play("tilt", moving(steps), tilt(lanes));
    expect(await nameSymptom(failed, moves, evidenceOf(evidence), prober)).toBe(name);
  });

  test("is the likelier of two where the moves show no merge", async () => {
    const { moves, prober } = await play("tilt", moving("0>0"), tilt("2,2,4,4"));
    expect(await nameSymptom(became("2,2,4,4", "8,4,_,_"), moves, evidenceOf(), prober)).toBe("merges-across-tile");
  });

  test.each([
    ["other", "reads-empty-cell"],
    ["off-board", "off-board"],
  ])("for an error of the kind %s, which speaks of null and needs a gap, is %s", async (kind, name) => {
    const failed = threw(SLIDE, kind, { message: "null is not iterable" });
    expect(await nameSymptom(failed, [], evidenceOf(), proberOf("tilt", RIGHT))).toBe(name);
  });
});

describe("the name of a wrong answer", () => {
  const MOVE = "atLeastOneMoveExists";
  const ALARMS = { raisesFalseAlarms: true };
  const comparesDiagonally = ({ board }) => board.tile(0, 3)?.value === board.tile(1, 2)?.value;

  test.each([
    ["a missed gap", MOVE, overlooked(MOVE, GAP), {}, "misses-cells"],
    ["a missed gap, though no board ever changed", MOVE, overlooked(MOVE, GAP), { movesTiles: false }, "misses-cells"],
    [
      "a missed pair beside a 2048, in a variant that plays on",
      MOVE,
      overlooked(MOVE, ONE_PAIR.replace("16", "2048")),
      {},
      "misses-pairs",
    ],
    ["a missed pair", MOVE, overlooked(MOVE, ONE_PAIR), {}, "misses-pairs"],
    ["a missed winning tile of a variant", "maxTileExists", overlooked("maxTileExists", STUCK), {}, "misses-cells"],
    ["a missed pair, from code that never says yes", MOVE, overlooked(MOVE, ONE_PAIR), { findsSome: false }, undefined],
    [
      "a missed pair, from code that finds others wrongly",
      MOVE,
      overlooked(MOVE, ONE_PAIR),
      ALARMS,
      "counts-non-neighbours",
    ],
    ["a missed gap, from code that finds pairs wrongly", MOVE, overlooked(MOVE, GAP), ALARMS, undefined],
    ["a false alarm that the graded run did not show", MOVE, falseAlarm(MOVE, DIAGONAL), {}, "counts-non-neighbours"],
    [
      "a false alarm that is not about moves",
      "maxTileExists",
      falseAlarm("maxTileExists", DIAGONAL),
      ALARMS,
      undefined,
    ],
    ["an error of the code's own", MOVE, threw(ask(MOVE, ONE_PAIR), "other"), {}, undefined],
  ])("%s", async (_, task, failed, evidence, name) => {
    expect(await nameSymptom(failed, [], evidenceOf(evidence), proberOf(task, comparesDiagonally))).toBe(name);
  });
});

describe("a tile jumps to merge", () => {
  describe.each(["NORTH", "EAST", "SOUTH", "WEST"])("going %s", (side) => {
    test.each([
      ["over another tile", "2,4,2,_", "2>0", true],
      ["over a tile two cells ahead", "2,4,_,2", "3>0", true],
      ["not over a gap", "2,_,2,4", "2>0", false],
      ["not over a tile that has left", "2,4,2,_", "1>3 2>0", false],
      ["not when it only passes one", "_,4,2,_", "2>0", false],
    ])("%s", async (_, lanes, steps, jumps) => {
      const question = tilt(lanes, side);
      const { moves } = await play("tilt", moving(steps), question);
      expect(jumpsToMerge(moves, question.board)).toBe(jumps);
    });
  });

  test("not when it leaves its lane", async () => {
    const question = tilt("_,_,2,_ _,4,_,_ 2,_,_,_");
    const { moves } = await play("tilt", ({ board }) => board.move(2, 3, board.tile(0, 1)), question);
    expect(moves).toMatchObject([{ effect: "merged" }]);
    expect(jumpsToMerge(moves, question.board)).toBe(false);
  });
});

describe("a move is stale", () => {
  test.each([
    ["if its tile has left its cell", "4,_,_,2", "0>0 3>2 old3>1", 2],
    ["if another tile has merged into its tile", "_,2,2,_", "2>1 old1>0", 1],
    ["not if the tile is fetched again", "_,_,2,_", "2>1 1>0", -1],
    ["not if it changes nothing", "_,_,2,_", "2>1 old2>2", -1],
  ])("%s", async (_, lanes, steps, index) => {
    const { moves } = await play("tilt", moving(steps), tilt(lanes));
    expect(firstStaleMove(moves)).toBe(moves[index]);
  });

  test("not if the tile is one that the code made up, or null", async () => {
    const { moves } = await play("tilt", moving("1>0"), SLIDE);
    const madeUp = { ...moves[0], value: 8, from: [3, 0], to: [3, 3] };
    expect(firstStaleMove([...moves, madeUp])).toBeUndefined();
    // Null is said to come from (-1, -1).
    const refused = { ...moves[0], value: 0, from: [-1, -1], effect: "refused" };
    expect(firstStaleMove([refused, refused])).toBeUndefined();
  });
});
