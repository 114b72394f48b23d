// From a failed case to its name, and from a task's failed checks to its list of problems.
import { describe, expect, test } from "vitest";
import { BoardExplainer } from "../../exercises/2048/diagnosis/explain.js";
import { investigate } from "../../exercises/2048/diagnosis/investigate.js";
import { answer } from "../../exercises/2048/suite/answer.js";
import { judgeTask } from "../../grader/judge/judge.js";
import {
  ask,
  became,
  besideAnotherModel,
  evidenceOf,
  gave,
  logicOf,
  moving,
  play,
  proberOf,
  RIGHT,
  rowsOf,
  runOf,
  threw,
  tilt,
  wrongIf,
} from "./support.js";

const SLIDE = tilt("_,2,_,_");
const STAYS = became("_,2,_,_", "_,2,_,_");
const idle = () => false;
/** Whether the board is this one, as seen from the side of the tilt. */
const isOn =
  (lanes) =>
  ({ board, side }) =>
    String(board.toRows()) === String(rowsOf(lanes, side));
const going =
  (wanted) =>
  ({ side }) =>
    side === wanted;

describe("a failure that is looked into", () => {
  async function findingOf(solution, question) {
    const { failed, prober } = await play("tilt", solution, question);
    return investigate(failed, { prober, evidence: evidenceOf({ workingSides: new Set() }), longCases: [] });
  }

  test("is a jump, though the moves show a second merge, if it hangs on a far partner", async () => {
    const finding = await findingOf(wrongIf(isOn("4,2,2,4"), moving("2>1 3>1")), tilt("4,2,2,4"));
    expect(finding).toMatchObject({ mistake: "merges-across-tile", cause: "far-partner" });
  });

  test("keeps its symptom, though a smaller board has another", async () => {
    const solution = (call) => (isOn("2,2,4,_")(call) ? moving("1>0 2>0")(call) : idle());
    expect((await findingOf(solution, tilt("2,2,4,_"))).mistake).toBe("merges-twice");
  });

  describe("in code that sends lone tiles south", () => {
    const south = (call) => {
      const { board } = call;
      const tile = [board.tile(1, 2), board.tile(2, 1)].find(Boolean);
      return tile ? !board.move(tile.col, 0, tile) : call.rightly();
    };
    const refused = () => {
      throw Object.assign(new Error(), { code: "different-tile" });
    };

    test.each([
      ["is put down to that if tiles go astray going north", isOn("_,2,_,_"), SLIDE, "moves-wrong-way"],
      ["is not if it shows only on another side", going("EAST"), tilt("_,2,_,_", "EAST"), "moves-onto-different-tile"],
      ["is not if it shows only on another size", ({ board }) => board.size === 2, tilt("_,2"), "fixed-size"],
    ])("%s", async (_, when, question, mistake) => {
      const solution = (call) => (when(call) ? refused() : south(call));
      expect((await findingOf(solution, question)).mistake).toBe(mistake);
    });

    test("is not if its board is right", async () => {
      const finding = await findingOf((call) => south(call) || true, tilt("2,_,_,_"));
      expect(finding.mistake).toBe("reports-change-without-moving");
    });
  });

  describe("and that does not happen alone", () => {
    const TWO_TILTS = tilt("_,2,4,_", "NORTH", "SOUTH");
    const tiltsOnce = ({ shared, rightly }) => !shared.used && (shared.used = rightly());
    const lookInto = (failed, prober, longCases = []) =>
      investigate(failed, { prober, evidence: evidenceOf(), longCases });

    test("is shown on a longer case that fails by itself, whatever symptom the smallest has", async () => {
      const start = became("2,2,_,_", "2,2,_,_");
      const finding = await lookInto(start, proberOf("tilt", tiltsOnce), [tilt("_,2,_,_ 2,_,_,_", "NORTH", "WEST")]);
      expect(finding).toMatchObject({ mistake: "keeps-state", sharesState: true });
      expect(finding.failed.case.board.flat().filter(Boolean)).toHaveLength(1);
      expect(finding.afterOtherCases).toBeUndefined();
    });

    test("is marked as needing other cases, if none of the first twelve longer cases fails", async () => {
      const passing = Array(12).fill(besideAnotherModel(SLIDE));
      expect(await lookInto(STAYS, proberOf("tilt", tiltsOnce), [...passing, TWO_TILTS])).toEqual({
        failed: STAYS,
        mistake: "keeps-state",
        sharesState: true,
        afterOtherCases: true,
      });
    });

    test("is marked so too, if the longer case is right when it is traced", async () => {
      const prober = proberOf("tilt", tiltsOnce);
      prober.trace = (question) => proberOf("tilt", RIGHT).trace(question);
      expect(await lookInto(STAYS, prober, [TWO_TILTS])).toMatchObject({ failed: STAYS, afterOtherCases: true });
    });

    test("has no name, if the code can no longer be run while those are tried", async () => {
      const failed = gave(tilt("_,_,_,_"), { gained: 2 });
      expect(await lookInto(failed, proberOf("tilt", RIGHT, 2), [TWO_TILTS])).toEqual({ failed });
    });

    test("is not said to need other cases, if it could not be tried at all", async () => {
      const failed = threw(SLIDE, "timeout");
      expect(await lookInto(failed, proberOf("tilt", RIGHT, 0))).toEqual({ failed });
    });
  });
});

/** Judges a task that has these checks. One whose id begins with "hidden" is hidden. */
async function judged(solution, casesByCheck: object, { task = "tilt", runs = Infinity } = {}) {
  const logic = logicOf(task);
  const checks = Object.entries(casesByCheck).map(([id, cases]) => {
    return {
      id,
      cases,
      points: 1,
      hidden: id.startsWith("hidden"),
      fields: logic.rules.fields,
      requires: [],
      borrows: [],
    };
  });
  const result = await judgeTask({ ...logic, checks }, { run: runOf(task, solution, runs), suspects: false });
  return Object.fromEntries(
    result.checks.map(({ id, sameAs, failure }) => [id, { ...failure, sameAs, name: failure?.mistake?.id }]),
  );
}

describe("a later check", () => {
  const MERGE_TWICE = tilt("2,2,4,_");
  const mergesTwice = wrongIf(isOn("2,2,4,_"), moving("1>0 2>0"));

  describe("in code that does not move going east", () => {
    const CHECKS = { sides: [tilt("_,2,_,_", "EAST")], north: [SLIDE] };
    const idleGoingEast = (otherwise) => (call) => call.side !== "EAST" && otherwise(call);

    test("is folded under that, if it fails only going east", async () => {
      const { later } = await judged(idleGoingEast(RIGHT), { ...CHECKS, later: [tilt("2,2,_,_", "EAST")] });
      expect(later).toMatchObject({ name: "wrong-on-some-sides", sameAs: "sides" });
    });

    test("shows its smallest fault going north, though its smallest case goes east", async () => {
      const solution = idleGoingEast((call) => (isOn("2,2,2,2")(call) ? idle() : mergesTwice(call)));
      const cases = [tilt("_,2,_,_", "EAST"), tilt("2,2,2,2"), MERGE_TWICE];
      const { later } = await judged(solution, { ...CHECKS, later: cases });
      expect(later).toMatchObject({ name: "merges-twice", sides: ["NORTH"], sameAs: undefined });
    });

    test("does not show a fault going north again", async () => {
      const scoresOne = wrongIf(isOn("2,2,4,_"), ({ model, rightly }) => rightly() && ++model.score > 0);
      const cases = [tilt("_,2,_,_", "EAST"), MERGE_TWICE];
      const { later } = await judged(idleGoingEast(scoresOne), { ...CHECKS, score: [MERGE_TWICE], later: cases });
      expect(later.sameAs).toBe("sides");
    });
  });

  test("is folded under the first check with its name, never under one that is itself folded", async () => {
    // Errors on two lines are two findings with one name.
    const checks = ["score", "first", "second", "third"].map((id) => ({ id, hidden: false }));
    const offBoard = (line) => threw(SLIDE, "off-board", { line });
    const failures = [gave(SLIDE, { gained: 2 }), offBoard(1), offBoard(2), offBoard(2)];
    const explainer = new BoardExplainer("tilt");
    const folds = [];
    for (const [index, failed] of failures.entries()) {
      const prober = proberOf("tilt", RIGHT);
      const { actual, error } = failed.fault;
      prober.trace = async (question) => ({ case: question, observation: { outcomes: actual ? [actual] : [], error } });
      const inquiry = { prober, checks: [], observed: new Map(), files: [] };
      folds.push((await explainer.explain({ check: checks[index], failed, others: () => [failed] }, inquiry)).sameAs);
    }
    expect(folds).toEqual([undefined, undefined, "first", "first"]);
  });

  describe("that is hidden", () => {
    test("gets the known name, and shows its own board and moves", async () => {
      const own = tilt("2,2,4,_", "WEST");
      const { hidden } = await judged(mergesTwice, { merges: [MERGE_TWICE], hidden: [own] });
      expect(hidden).toMatchObject({
        name: "merges-twice",
        board: own.board,
        sameAs: undefined,
        afterOtherCases: undefined,
      });
      expect(hidden.replay.moves).toHaveLength(2);
    });

    test("shows the case that the known name is true of, not a smaller one with a doubtful symptom", async () => {
      const solution = (call) => (isOn("_,_,2,_")(call) ? idle() : mergesTwice(call));
      const own = tilt("2,2,4,_", "WEST");
      const { hidden } = await judged(solution, { merges: [MERGE_TWICE], hidden: [tilt("_,_,2,_"), own] });
      expect(hidden).toMatchObject({ name: "merges-twice", board: own.board });
    });

    test("has no replay if its case fails only after others", async () => {
      const tiltsOnce = ({ shared, rightly }) => !shared.used && (shared.used = rightly());
      const { hidden } = await judged(tiltsOnce, { slides: [SLIDE, SLIDE], hidden: [SLIDE, SLIDE] });
      expect(hidden).toMatchObject({ name: "keeps-state", afterOtherCases: true, replay: undefined });
    });

    test("is shown as it was found if the code can no longer be run", async () => {
      const { hidden } = await judged(idle, { slides: [SLIDE], hidden: [SLIDE] }, { runs: 2 });
      expect(hidden).toMatchObject({ board: SLIDE.board, afterOtherCases: undefined, replay: undefined });
    });
  });
});

test("a failure holds the board before its last call only where something came before that call", async () => {
  const added = { ...SLIDE, board: rowsOf("_,_,_,_"), events: [[{ kind: "add", value: 2, cell: [0, 2] }]] };
  const beforeOf = async (question, solution) =>
    (await judged(solution, { only: [question] }, { runs: 1 })).only.before;
  expect(await beforeOf(SLIDE, idle)).toBeUndefined();
  expect(await beforeOf(added, idle)).toEqual(SLIDE.board);
  expect(await beforeOf(tilt("2,_,_,_", "NORTH", "SOUTH"), idle)).toEqual(rowsOf("2,_,_,_"));
});

test("a predicate that is wrong when it is asked again has a board before that call", async () => {
  const task = "emptySpaceExists";
  const twice = answer(task, { ...ask(task, "_,2,_,_"), events: [[], []] });
  const answersOnce = ({ shared }) => !shared.used && (shared.used = true);
  expect((await judged(answersOnce, { only: [twice] }, { task, runs: 1 })).only.before).toEqual(twice.board);
});

test("a predicate that moves a tile has a replay", async () => {
  const movesFirst = (call) => (call.board.tile(0, 2) ? !call.board.move(0, 3, call.board.tile(0, 2)) : call.rightly());
  const task = "emptySpaceExists";
  const { only } = await judged(movesFirst, { only: [ask(task, "_,2,_,_")] }, { task });
  expect(only).toMatchObject({ name: "changes-board", replay: { moves: [{ effect: "moved" }] } });
});
