// A variant's folder: how it is written, and how its mistakes are reported.
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { UsageError } from "../../grader/common/errors.js";
import { loadVariant } from "../../grader/exercise/choose.js";
import { runCli, tempFolder } from "../support/cli.js";
import { edited, lineOf, REFERENCE, startingWith } from "../support/sources.js";
import { EDITS, settings, solution, variantFolder } from "./support.js";

async function refusalOf(folder: string) {
  const error = await loadVariant(folder).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UsageError);
  return error.message.replace(folder, "").replaceAll("\\", "/");
}

test("new writes a small folder, from an exercise that has variants", async () => {
  const folder = join(tempFolder(), "ours");
  expect(await runCli(["new", folder, "--from", "deque"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Name 2048."),
  });
  expect((await runCli(["new", folder, "--from", "2048"])).stdout).toContain("reference/model.ts");
  expect(readdirSync(folder).sort()).toEqual(["reference", "rules.md", "skeleton", "tsconfig.json", "variant.json"]);
  expect((await loadVariant(folder)).notices()).toEqual([expect.stringContaining("still follows the ordinary rules")]);
});

const MERGED = "this.score += 2 * tile.value;";
const afterMerge = (code: string, source = REFERENCE) => edited(MERGED, `${MERGED} ${code}`, source);

test.each([
  [
    "throws",
    afterMerge('if (tile.value === 512) throw new Error("no");'),
    MERGED,
    /throws on tilt\(Side\.\w+\) with the board .*512.*: no\. Mend that line\.$/,
  ],
  ["reads off the board", afterMerge("this.board.tile(col, row + 9);"), MERGED, /throws on tilt.*off the board/],
  [
    "loops",
    afterMerge("const all = []; while (tile.value === 64) all.push([row]);"),
    MERGED,
    /does not finish on tilt.*64.*Mend this loop\.$/,
  ],
  ["recurses", afterMerge("const again = (): number => again() + 1; again();"), MERGED, /throws on tilt.*call stack/],
  ["loops as it loads", `${REFERENCE}for (;;);`, "for (;;)", /does not finish while it loads/],
  [
    "uses chance",
    afterMerge("this.score += Math.round(Math.random());"),
    "tilt(side",
    /gives two answers to tilt.*Keep chance/,
  ],
  [
    "remembers a merge",
    afterMerge("this.score += this.merges++;", edited("score = 0;", "score = 0; merges = 0;")),
    "tilt(side",
    /two answers/,
  ],
  ["has a syntax error", afterMerge("let = = 1;"), MERGED, /Correct that line\.$/],
  ["imports a package", `import "node:fs";\n${REFERENCE}`, "node:fs", /Could not resolve "node:fs"/],
  [
    "lacks a task",
    edited("export function maxTile", "function maxTile"),
    "function maxTile",
    /does not export maxTileExists/,
  ],
  [
    "returns nothing",
    startingWith("emptySpaceExists", "return;"),
    "function emptySpace",
    /returns undefined.*Return true or false\.$/,
  ],
  [
    "stays turned",
    edited("this.board.setViewingPerspective(Side.NORTH);", ""),
    "tilt(side",
    /leaves the perspective at/,
  ],
  ["scores a fraction", afterMerge("this.score += 0.5;"), "tilt(side", /Keep the score a whole number\.$/],
  ["is never won", solution(EDITS.winsAt(1000)), "function maxTile", /Let a power of two from 64 to 65536 win\.$/],
])("a reference that %s is refused at its line", async (_, reference, place, sentence) => {
  const message = await refusalOf(variantFolder(reference));
  expect(message).toMatch(new RegExp(`^/reference/model\\.ts:${lineOf(reference, place)}: `));
  expect(message).toMatch(sentence);
});

const BOARD = [
  [2, 2],
  [0, 0],
];

test.each([
  [settings({ title: "Two\nlines" }), /^\/variant\.json:3: title: .*one line/],
  [settings({ from: "4096" }), /^\/variant\.json:2: from: .*Name 2048\.$/],
  [settings({ titles: { "tilt/three-equals": "Mine" } }), /^\/variant\.json:4: .*Did you mean "tilt\/three-equal"/],
  [settings({ fixtures: [{ task: "tilt", bord: BOARD }] }), /^\/variant\.json:\d+: fixtures\[0\].*board/],
  [
    settings({ fixtures: [{ task: "maxTileExists", board: BOARD, answer: true }] }),
    /fixtures\[0\]\.answer: This contradicts/,
  ],
  [settings({ fixtures: [{ task: "maxTileExists", board: BOARD, check: "basic" }] }), /Did you mean "basics"/],
  [{ "skeleton/src/model.ts": "export {};" }, /^\/skeleton\/src\/model\.ts:1: .*MAX_PIECE = 2048/],
])("a mistake in the other files is refused: %#", async (files, sentence) => {
  expect(await refusalOf(variantFolder(REFERENCE, files))).toMatch(sentence);
});

test("a mistake in the folder is exit code 2, also where the reference is gone", async () => {
  const folder = variantFolder(REFERENCE);
  rmSync(join(folder, "reference"), { recursive: true });
  expect(await runCli(["play", "--exercise", folder])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Write your solution there."),
  });
});

test("a reference may have a helper, and be saved as Windows saves it", async () => {
  const source = `import { WINS } from "./wins.js";\r\n${edited("MAX_PIECE = 2048", "MAX_PIECE = WINS")}`;
  const folder = variantFolder("", {
    "reference/model.ts": Buffer.from(`\ufeff${source}`, "utf16le"),
    "reference/wins.ts": "export const WINS = 512;",
  });
  const exercise = await loadVariant(folder);
  expect(exercise.tasks[1].checks[1].title).toBe("Finds 512 wherever it is");
  expect((await exercise.examples()).reference.files.map(({ path }) => path)).toEqual(["model.ts", "wins.ts"]);
});
