// Faults that hardly any random board shows. Each needs a kind of case that is there for its sake.
import { expect, test } from "vitest";
import type { TaskId } from "../../exercises/2048/cases/case.js";
import { edited, startingWith } from "../support/sources.js";
import { judgeSource } from "./in-process.js";

const LINES = `const rows = board.toRows(); const lines = [...rows, ...rows.map((_, col) => rows.map((row) => row[col]))];`;
const moves = (code: string): [TaskId, string] => [
  "atLeastOneMoveExists",
  startingWith("atLeastOneMoveExists", `${LINES} const gap = emptySpaceExists(board); return ${code};`),
];
const MERGES = "tile.value === mergeable";

const RARE: Record<string, [TaskId, string]> = {
  "stops at the lane that wins": [
    "tilt",
    edited("if (this.tiltC", "if (maxTileExists(this.board)) break; if (this.tiltC"),
  ],
  "stops at the tile that wins": [
    "tilt",
    edited("mergeable = null;", "mergeable = null; if (tile.value === 1024) return true;"),
  ],
  "makes only one 2048": ["tilt", edited(MERGES, `${MERGES} && !(mergeable === 1024 && maxTileExists(this.board))`)],
  "compares the first digits": ["tilt", edited(MERGES, "String(mergeable).startsWith(String(tile.value))")],
  "remembers a blocked side": [
    "tilt",
    startingWith("tilt", "if (this[side]) return false;", edited("NORTH);", "NORTH); this[side] = !changed;")),
  ],
  "searches the digits for 2048": [
    "maxTileExists",
    startingWith("maxTileExists", 'return board.toRows().flat().join("").includes("2048");'),
  ],
  "wants a gap or a pair, but not both": moves(
    "gap !== lines.some((line) => line.some((v, at) => v && v === line[at + 1]))",
  ),
  "looks only behind the first tile of a value": moves(
    "gap || lines.some((line) => line.some((v) => line[line.indexOf(v) + 1] === v))",
  ),
  "wants one equal neighbour, but not two": moves(
    "gap || rows.some((row, y) => row.some((v, x) => (v === row[x + 1]) !== (v === rows[y + 1]?.[x])))",
  ),
};

test.each(Object.entries(RARE))("code that %s loses a part of the points", async (_, [task, source]) => {
  const { score, maxScore } = await judgeSource(source, task);
  expect(score).toBeLessThan(maxScore);
  expect(score).toBeGreaterThan(maxScore / 2);
});
