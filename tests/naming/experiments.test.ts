// The further cases that are tried to tell a cause from a symptom.
import { describe, expect, test } from "vitest";
import {
  looksForEqualTiles,
  needsHistory,
  seeksFarPartner,
  sidesAtFault,
  tripsOverGaps,
} from "../../exercises/2048/diagnosis/causes.js";
import { findConfusion } from "../../exercises/2048/diagnosis/directions.js";
import {
  ask,
  became,
  besideAnotherModel,
  DIAGONAL,
  evidenceOf,
  gave,
  moving,
  neverEnds,
  ONE_PAIR,
  play,
  proberOf,
  RIGHT,
  threw,
  tilesOn,
  tilt,
  wrongIf,
} from "./support.js";

const idle = () => false;
const crash = () => {
  throw new Error("null is not iterable");
};

describe("the sides at fault", () => {
  const WEST = tilt("_,2,_,_", "WEST");
  const STAYS = became("_,2,_,_", "_,2,_,_", "WEST");
  const idleGoingWest = wrongIf(({ side }) => side === "WEST", idle);
  const sidesOf = (failed, solution, evidence?) =>
    sidesAtFault(failed, proberOf("tilt", solution), evidenceOf(evidence));

  test("are those on which the turned case is wrong", async () => {
    expect(await sidesOf(STAYS, idleGoingWest)).toEqual(["WEST"]);
  });

  test("of a crash include those where the board is wrong instead", async () => {
    const solution = (call) => (call.side === "EAST" ? crash() : idleGoingWest(call));
    expect(await sidesOf(threw(tilt("_,2,_,_", "EAST"), "other"), solution)).toEqual(["EAST", "WEST"]);
  });

  test.each([
    ["every side is wrong", STAYS, idle],
    ["no side is wrong this time", STAYS, RIGHT],
    ["the other sides never moved a tile rightly", STAYS, idleGoingWest, { workingSides: new Set() }],
    ["the board is left turned", gave(WEST, { perspective: "WEST" }), idleGoingWest],
    ["the code ran out of time", threw(WEST, "timeout"), idleGoingWest],
    ["the code ran out of memory", threw(WEST, "memory"), idleGoingWest],
    ["something came before the tilt", { ...STAYS, case: besideAnotherModel(WEST) }, idleGoingWest],
    ["some turns could not be tried", STAYS, (call) => (call.side === "NORTH" ? neverEnds(call) : call.rightly())],
  ])("are not given if %s", async (_, failed, solution, evidence) => {
    expect(await sidesOf(failed, solution, evidence)).toBeUndefined();
  });

  test("are not given for a predicate", async () => {
    const { failed, prober } = await play("emptySpaceExists", idle, ask("emptySpaceExists", "_,2,_,_"));
    expect(await sidesAtFault(failed, prober, evidenceOf())).toBeUndefined();
  });
});

describe("a failure needs its history", () => {
  const TWO_TILTS = tilt("_,2,_,_", "NORTH", "SOUTH");
  const tiltsOnce = ({ model, rightly }) => !model.used && (model.used = rightly());

  async function needs(solution, question, prober = proberOf("tilt", solution)) {
    const { failed, traced } = await play("tilt", solution, question);
    return needsHistory(failed, traced, prober);
  }

  test("if the last call is right alone", async () => {
    expect(await needs(tiltsOnce, TWO_TILTS)).toBe(true);
  });

  test("not if it is wrong alone too", async () => {
    expect(
      await needs(
        wrongIf(({ side }) => side === "SOUTH", idle),
        TWO_TILTS,
      ),
    ).toBe(false);
  });

  test("not if it has none, even where a second try is right", async () => {
    expect(await needs(idle, tilt("_,2,_,_"), proberOf("tilt", RIGHT))).toBe(false);
  });

  test("not if an earlier call had already left the wrong board", async () => {
    const traced = { observation: { outcomes: [{ board: TWO_TILTS.board }] } };
    expect(await needsHistory(threw(TWO_TILTS, "other"), traced, proberOf("tilt", RIGHT))).toBe(false);
  });

  test("not if the code can no longer be run", async () => {
    expect(await needs(tiltsOnce, TWO_TILTS, proberOf("tilt", tiltsOnce, 0))).toBe(false);
  });
});

describe("4,2,2,4 that becomes 4,8 comes from a search for a far partner", () => {
  const mergesTwice = moving("2>1 3>1");
  const seeksFar = (call) => {
    const [first, last] = [3, 0].map((row) => call.board.tile(0, row).value);
    // A search that would also take a tile which the merges are about to make.
    return [1, 2].includes(first / last) ? mergesTwice(call) : call.rightly();
  };

  test.each(["4,2,2,4", "256,128,128,256", "128,64,64,128"])("if another first tile mends %s", async (lanes) => {
    const { failed, prober } = await play("tilt", seeksFar, tilt(lanes));
    expect(await seeksFarPartner(failed, prober)).toBe(true);
  });

  test("not if it merges twice whatever the first tile is", async () => {
    const { failed, prober } = await play("tilt", mergesTwice, tilt("4,2,2,4"));
    expect(await seeksFarPartner(failed, prober)).toBe(false);
  });

  test.each([
    ["the first tile takes part in the merge", became("4,2,2,4", "8,4,_,_")],
    ["the first tile has no equal", became("8,2,2,4", "8,8,_,_")],
    ["something came before the tilt", { ...became("4,2,2,4", "4,8,_,_"), case: besideAnotherModel(tilt("4,2,2,4")) }],
    ["the tilt crashed", threw(tilt("4,2,2,4"), "other")],
  ])("not if %s", async (_, failed) => {
    expect(await seeksFarPartner(failed, proberOf("tilt", RIGHT))).toBe(false);
  });
});

describe("a wrong answer hangs on equal tiles alone", () => {
  const TASK = "atLeastOneMoveExists";
  const ALARM = gave(ask(TASK, DIAGONAL), { answer: true });
  const MISS = gave(ask(TASK, "16,4,4,8 32,512,128,256 2,4,8,16 32,64,128,256"), { answer: false });
  const diagonal = ({ board }) => board.tile(0, 3).value === board.tile(1, 2).value;

  test.each([
    ["if the code finds a diagonal pair", ALARM, diagonal, true],
    ["if it misses a true pair, having looked at a diagonal one", MISS, diagonal, true],
    ["not if it says yes where all tiles differ", ALARM, () => true, false],
    ["not if it looks for two 2s", ALARM, (call) => diagonal(call) && call.board.tile(0, 3).value === 2, false],
    ["not if it crashes", gave(ask(TASK, ONE_PAIR), { answer: false }), crash, false],
  ])("%s", async (_, failed, solution, hangs) => {
    expect(await looksForEqualTiles(failed, proberOf(TASK, solution))).toBe(hangs);
  });

  test("not if the code can no longer be run", async () => {
    expect(await looksForEqualTiles(ALARM, proberOf(TASK, diagonal, 0))).toBe(false);
  });
});

describe("an error comes from an empty cell", () => {
  const aboutNull = (question) => threw(question, "other", { message: "null is not iterable" });
  const FAILED = aboutNull(tilt("_,2,_,_"));
  const readsAfterTilting = ({ board, rightly }) => rightly() && tilesOn(board).length < 16 && crash();
  const readsFirst = ({ board, rightly }) => (tilesOn(board).length < 16 ? crash() : rightly());

  test.each([
    ["if it is gone on a full board", FAILED, readsFirst, true],
    ["also if the code would trip over a gap that a merge leaves", FAILED, readsAfterTilting, true],
    [
      "whatever earlier tilts would do",
      aboutNull(tilt("_,2,_,_", "EAST", "NORTH")),
      wrongIf(({ side }) => side === "EAST", crash),
      true,
    ],
    ["not if it stays on a full board", FAILED, crash, false],
    ["not if the board had no gap", aboutNull(tilt(ONE_PAIR)), readsFirst, false],
    ["not if it does not speak of null", threw(FAILED.case, "other"), readsFirst, false],
  ])("%s", async (_, failed, solution, trips) => {
    expect(await tripsOverGaps(failed, proberOf("tilt", solution))).toBe(trips);
  });

  test("not if the code can no longer be run", async () => {
    expect(await tripsOverGaps(FAILED, proberOf("tilt", readsFirst, 0))).toBe(false);
  });
});

describe("where a tilt north sends a lone tile shows", () => {
  /** Seen from `side`, each tile is moved to the cells that `path` gives for its own. */
  const sending =
    (path, side = "NORTH") =>
    ({ board }) => {
      board.setViewingPerspective(side);
      const cells = [0, 1, 2, 3].flatMap((col) => [0, 1, 2, 3].map((row) => [col, row]));
      for (const start of cells.filter((cell) => board.tile(...cell))) {
        let from = start;
        for (const to of path(...start)) {
          board.move(...to, board.tile(...from));
          from = to;
        }
      }
      return true;
    };
  const south = sending((col) => [[col, 0]]);

  test.each([
    ["north and south confused", south, "south"],
    [
      "that too after a move onto its own cell",
      sending((col, row) => [
        [col, row],
        [col, 0],
      ]),
      "south",
    ],
    ["that too on a board that is turned round", sending((col) => [[col, 3]], "SOUTH"), "south"],
    ["move(row, col)", sending((col) => [[3, col]]), "swapped-in-move"],
    ["tile(row, col)", sending((_, row) => [[row, 3]]), "swapped-in-tile"],
    ["both swapped", sending((_, row) => [[3, row]]), "swapped-in-both"],
  ])("%s", async (_, solution, confusion) => {
    expect(await findConfusion(proberOf("tilt", solution))).toBe(confusion);
  });

  test.each([
    [
      "goes the right way, though it then goes back",
      sending((col) => [
        [col, 3],
        [col, 0],
      ]),
    ],
    ["stays", idle],
    ["goes west", sending((_, row) => [[0, row]])],
    ["goes to the bottom left corner", sending(() => [[0, 0]])],
    ["goes to the top right corner", sending(() => [[3, 3]])],
    ["goes to its mirror image, and no nearer to a wall", sending((col, row) => [[row, col]])],
    ["goes east on a board that is turned east", sending((col) => [[col, 3]], "EAST")],
    ["is sent off the board", sending((col) => [[col, -1]])],
    ["goes south from one cell only", wrongIf(({ board }) => board.tile(1, 2), south)],
    [
      "goes south and then comes back to the right place",
      sending((col) => [
        [col, 0],
        [col, 3],
      ]),
    ],
    ["goes south in a tilt that never ends", (call) => south(call) && call.board.tile(2, 0) && neverEnds(call)],
  ])("no confusion if it %s", async (_, solution) => {
    expect(await findConfusion(proberOf("tilt", solution))).toBeUndefined();
  });

  test("no confusion if the moves cannot be traced", async () => {
    expect(await findConfusion(proberOf("tilt", south, 1))).toBeUndefined();
  });

  test("the same for code that is confused only by a lone tile", async () => {
    const solution = wrongIf(({ board }) => tilesOn(board).length === 1, south);
    expect(await findConfusion(proberOf("tilt", solution))).toBe("south");
  });
});
