// A check is lost only for what it is about.

import { join } from "node:path";
import { expect, test } from "vitest";
import { readConfig } from "../../grader/suite/config.js";
import { tempFolder } from "../support/cli.js";
import { suiteOf } from "../support/exercise.js";
import { edited, MERGES_TWICE, startingWith } from "../support/sources.js";
import { judgeSource, SUITE, taskIn } from "./in-process.js";

const BROAD = ["every-line", "several-tilts", "other-sizes"];
/** The third tile of a line stays where it is. */
const LEAVES_GAP = edited(
  "if (tile === null) continue;",
  "if (tile === null) continue;\nif (freeRow === 1 && row === 0 && tile.value !== mergeable) continue;",
);

async function lost(source: string, task = "tilt", suite = SUITE) {
  const { checks } = await judgeSource(source, task, suite);
  return checks.filter(({ id, status }) => status !== "passed" && !BROAD.includes(id)).map(({ id }) => id);
}

function suiteWith(settings: object, files = {}) {
  const folder = tempFolder({ "tiltgrade.json": JSON.stringify(settings), ...files });
  return suiteOf(readConfig(join(folder, "tiltgrade.json")), "a");
}

test("a fault in the slide costs no check on merges, sides, the return value or the perspective", async () => {
  expect(await lost(LEAVES_GAP)).toEqual(["north-slides"]);
});

test("so does one that crashes", async () => {
  const crashes = edited(
    "if (tile === null) continue;",
    'if (tile === null) continue;\nif (freeRow === 0) throw new Error("full");',
  );
  expect(await lost(crashes)).toEqual(["north-slides"]);
});

test("a second fault still costs its own check", async () => {
  expect(await lost(startingWith("tilt", "if (side === Side.WEST) return false;", LEAVES_GAP))).toEqual([
    "north-slides",
    "other-sides",
  ]);
  expect(
    await lost(edited("mergeable = null;\n        changed", "mergeable *= 2;\n        changed", LEAVES_GAP)),
  ).toEqual(["north-slides", "merge-once"]);
});

test("code that never merges gets no check on merges, and keeps the one on sides", async () => {
  expect(await lost(edited("tile.value === mergeable", "false"))).toEqual([
    "north-merges",
    "merge-once",
    "three-equal",
    "score",
  ]);
});

test("a north that is not written excuses no other side", async () => {
  expect(await lost(startingWith("tilt", "if (side !== Side.EAST) return false;"))).toContain("other-sides");
});

test("a false alarm about pairs costs only the check on near misses", async () => {
  const diagonal = startingWith(
    "atLeastOneMoveExists",
    "if (board.tile(0, 0)?.value === board.tile(1, 1)?.value) return true;",
  );
  expect(await lost(diagonal, "atLeastOneMoveExists")).toEqual(["near-misses"]);
});

test.each([{ points: 0 }, { credit: true }, { hidden: true }])(
  "a check with %o excuses no public one",
  async (settings) => {
    const suite = await suiteWith({ checks: { "tilt/north-slides": settings, "tilt/north-merges": settings } });
    expect(await lost(LEAVES_GAP, "tilt", suite)).toContain("other-sides");
  },
);

test("a fixture without answers gets the reference's, and staff see it beside the public failure that it shares", async () => {
  const board = [
    [64, 64, 128, 0],
    [0, 0, 0, 0],
    [0, 32, 0, 0],
    [0, 0, 0, 0],
  ];
  const suite = await suiteWith(
    { fixtures: ["own"], extraChecks: [{ task: "tilt", id: "secret", points: 5, hidden: true }] },
    {
      "own/line.json": JSON.stringify({ task: "tilt", check: "secret", board, tilts: [{ side: "WEST" }] }),
      "own/room.json": JSON.stringify({ task: "emptySpaceExists", check: "basics", board }),
    },
  );
  const room = taskIn(suite, "emptySpaceExists").checks[0].cases.find(
    (each) => each.board[0][2] === 128 && each.board[2][1] === 32,
  );
  expect(room.expected[0].answer).toBe(true);

  const secret = (await judgeSource(MERGES_TWICE, "tilt", suite)).checks.find(({ id }) => id === "secret");
  expect(secret.sameAs).toBeUndefined();
  expect(secret.failure).toMatchObject({ board, expected: { gained: 128 }, mistake: { id: "merges-twice" } });
});
