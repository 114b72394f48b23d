// When a later failure is put down to a fault that is already known, and when it keeps a name of its own.
import { describe, expect, test } from "vitest";
import { accountsFor, escapes, mayBeSymptom, reconcile } from "../../exercises/2048/diagnosis/root-cause.js";
import { ask, became, besideAnotherModel, gave, ONE_PAIR, STUCK, threw, tilt } from "./support.js";

const SLIDE = tilt("_,2,_,_");
const STAYS = became("_,2,_,_", "_,2,_,_");
const STAYS_EAST = became("_,2,_,_", "_,2,_,_", "EAST");
const STAYS_ON_2X2 = became("_,2", "_,2");
const STOPS_SHORT = became("_,_,2,_", "_,2,_,_");
const TWO_STAY = became("_,2,4,_", "_,2,4,_");
const PAIR_STAYS = became("2,2,_,_", "2,2,_,_");
const MERGES_TWICE = became("2,2,4,_", "8,_,_,_");
const WRONG_PAIR_AND_TOO_FEW = became("2,2,2,2", "2,4,2,_");
const WRONG_SCORE = gave(tilt("2,2,_,_"), { gained: 2 });
const REFUSED = threw(SLIDE, "different-tile");
const OFF_BOARD = threw(SLIDE, "off-board", { line: 7 });
const MISSED_GAP = gave(ask("atLeastOneMoveExists", "_,2,_,_"), { answer: false });
const MISSED_PAIR = gave(ask("atLeastOneMoveExists", ONE_PAIR), { answer: false });
const withHistory = (failed) => ({ ...failed, case: besideAnotherModel(failed.case) });

const found = (mistake, failed = MERGES_TWICE, more = {}) => ({ mistake, failed, ...more });

describe("a finding accounts for", () => {
  // Each row has the finding, failures that it accounts for, and failures that it does not.
  test.each([
    ["its own symptom", found("merges-twice"), [became("4,2,2,_", "8,_,_,_")], [STAYS, WRONG_SCORE, REFUSED]],
    [
      "only the symptom that it is named for",
      found("merges-wrong-pair", WRONG_PAIR_AND_TOO_FEW),
      [became("2,2,2,_", "2,4,_,_")],
      [PAIR_STAYS],
    ],
    [
      "any of its symptoms, if it has no name",
      found(undefined, WRONG_PAIR_AND_TOO_FEW),
      [became("2,2,2,_", "2,4,_,_"), PAIR_STAYS],
      [STAYS],
    ],
    [
      "no crash, if it is an unexplained board",
      found(undefined, became("2,_,_,_", "_,_,_,_")),
      [became("2,_,_,_", "4,_,_,_")],
      [threw(SLIDE, "other")],
    ],
    [
      "the same error on the same line",
      found("off-board", OFF_BOARD),
      [threw(tilt("2,2"), "off-board", { line: 7 })],
      [threw(SLIDE, "off-board", { line: 8 }), STAYS],
    ],
    ...["moves-wrong-way", "swaps-column-and-row", "moves-stale-tile"].map((mistake) => [
      `all stray tiles, if it is ${mistake}`,
      found(mistake),
      [STAYS, REFUSED],
      [WRONG_SCORE, OFF_BOARD],
    ]),
    [
      "a refused move, if it seeks a far partner",
      found("merges-across-tile", became("4,2,2,4", "4,8,_,_"), { cause: "far-partner" }),
      [REFUSED, became("2,4,2,_", "4,4,_,_")],
      [OFF_BOARD, STAYS],
    ],
    [
      "cases with a history, if a model keeps state",
      found("keeps-state", withHistory(STAYS)),
      [withHistory(MERGES_TWICE)],
      [STAYS, withHistory(WRONG_SCORE)],
    ],
    [
      "any case, if models share state",
      found("keeps-state", STAYS, { sharesState: true }),
      [MERGES_TWICE],
      [WRONG_SCORE],
    ],
    [
      "other sizes, if it takes the size for granted",
      found("fixed-size", STAYS_ON_2X2),
      [became("2,2,4", "8,_,_")],
      [STAYS],
    ],
    [
      "its sides, if it is wrong on only some",
      found("wrong-on-some-sides", STAYS_EAST, { wrongSides: ["EAST"] }),
      [became("2,2,4,_", "8,_,_,_", "EAST")],
      [STAYS],
    ],
    [
      "any board that is left alone, if it leaves a lone tile",
      found("leaves-gap", STAYS),
      [PAIR_STAYS],
      [MERGES_TWICE],
    ],
    ["no missed merge, if it takes two tiles to leave a gap", found("leaves-gap", TWO_STAY), [STAYS], [PAIR_STAYS]],
    ["no missed merge, if its lone tile does move", found("leaves-gap", STOPS_SHORT), [STAYS], [PAIR_STAYS]],
    [
      "every wrong no, if it says no to everything",
      found(undefined, MISSED_GAP),
      [MISSED_PAIR],
      [gave(ask("atLeastOneMoveExists", STUCK), { answer: true })],
    ],
    ["no missed pair, if it misses only some cells", found("misses-cells", MISSED_GAP), [MISSED_GAP], [MISSED_PAIR]],
  ])("%s", (_, finding, covered, others) => {
    expect(covered.filter((failed) => !accountsFor(finding, failed))).toEqual([]);
    expect(others.filter((failed) => accountsFor(finding, failed))).toEqual([]);
  });
});

test.each([
  ["going north, where the fault is on other sides", ["EAST"], STAYS, true],
  ["not where north is among the fault's sides", ["NORTH", "EAST"], STAYS, false],
  ["not going to another side", ["WEST"], STAYS_EAST, false],
  ["not after other calls, which may have gone anywhere", ["EAST"], withHistory(STAYS), false],
  ["not where the fault is on every side", undefined, STAYS, false],
])("a failure has a cause of its own %s", (_, wrongSides, failed, isOwn) => {
  expect(escapes(found("wrong-on-some-sides", STAYS_EAST, { wrongSides }), failed)).toBe(isOwn);
});

describe("a new name for stray tiles", () => {
  const nameAfter = (mistake, earlier) =>
    reconcile(
      found(mistake),
      earlier.map((name) => found(name)),
    ).mistake;

  test.each([
    ["leaves-gap", []],
    ["leaves-gap", ["wrong-score"]],
    ["leaves-gap", ["merges-twice", "leaves-gap"]],
    ["wrong-score", ["leaves-gap"]],
    ["merges-twice", ["misses-merge", "wrong-score"]],
    ["merges-across-tile", ["merges-wrong-pair"]],
    ["merges-wrong-pair", ["merges-twice", "merges-across-tile"]],
  ])("%s stands after %j", (mistake, earlier) => {
    expect(nameAfter(mistake, earlier)).toBe(mistake);
  });

  test.each([
    ["leaves-gap", ["merges-twice"]],
    ["misses-merge", ["wrong-score", "merges-across-tile"]],
    ["moves-onto-different-tile", ["merges-wrong-pair"]],
    ["moves-stale-tile", ["leaves-gap"]],
    ["merges-wrong-pair", ["misses-merge"]],
    ["merges-twice", ["misses-merge", "leaves-gap"]],
    ["merges-twice", [undefined]],
  ])("%s is withheld after %j", (mistake, earlier) => {
    expect(nameAfter(mistake, earlier)).toBeUndefined();
  });

  test("keeps its failure when it is withheld", () => {
    expect(reconcile(found("leaves-gap", STAYS), [found("merges-twice")])).toEqual(found(undefined, STAYS));
  });
});

describe("a failure on another size", () => {
  const onOtherSize = (failed, apartFromSize?) => found("fixed-size", failed, { apartFromSize });
  const PAIR_ON_2X2 = became("2,2", "2,2");
  const CRASH_ON_2X2 = threw(tilt("2,2"), "off-board");

  test.each([
    ["tiles that go astray there too", PAIR_ON_2X2, found("merges-twice")],
    ["a lone tile that goes astray there too", STAYS_ON_2X2, found("leaves-gap", STAYS)],
    ["stray tiles, which can go off a small board", CRASH_ON_2X2, found("merges-twice")],
    ["a crash, which hid the cases after it", STAYS_ON_2X2, found("off-board", OFF_BOARD)],
    [
      "a wrong answer, whatever the number of tiles",
      gave(ask("emptySpaceExists", "_,_"), { answer: false }),
      found(undefined, MISSED_PAIR),
    ],
  ])("has no name if 4x4 had %s", (_, failed, earlier) => {
    expect(reconcile(onOtherSize(failed), [earlier])).toEqual(found(undefined, failed));
  });

  test("takes the name of a mistake on 4x4 that it shows itself", () => {
    const earlier = found("leaves-gap", TWO_STAY);
    expect(reconcile(onOtherSize(STAYS_ON_2X2, "leaves-gap"), [earlier]).mistake).toBe("leaves-gap");
  });

  test.each([
    ["another field is wrong on 4x4", PAIR_ON_2X2, found(undefined, WRONG_SCORE)],
    ["its score is wrong, and tiles go astray on 4x4", gave(tilt("2,2"), { gained: 2 }), found("merges-twice")],
    ["it crashes, and only the score is wrong on 4x4", CRASH_ON_2X2, found("wrong-score", WRONG_SCORE)],
    ["it has one tile, and the fault on 4x4 needs several", STAYS_ON_2X2, found("merges-twice")],
    ["the earlier failure was not on 4x4 either", PAIR_ON_2X2, found("fixed-size", STAYS_ON_2X2)],
  ])("is put down to the size if %s", (_, failed, earlier) => {
    expect(mayBeSymptom(onOtherSize(failed), [earlier])).toBe(false);
    expect(reconcile(onOtherSize(failed), [earlier]).mistake).toBe("fixed-size");
  });
});
