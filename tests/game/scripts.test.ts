// `npm run play` on students' files, with its keys from a pipe.
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { ROOT, runCli } from "../support/cli.js";
import { edited, lineOf, MERGES_TWICE, REFERENCE, SKELETON, startingWith } from "../support/sources.js";
import { playKeys, project, startScript } from "./project.js";

const TILT_LINE = lineOf(REFERENCE, "  tilt(side");
const KEYS = "wasd".repeat(10);
const plainRun = playKeys(project(REFERENCE), KEYS);

describe("right code", () => {
  const examples = join(ROOT, "fixtures", "examples");
  const styles = readdirSync(examples).filter((name) => /^right-.*\.ts$/.test(name));
  const utf16 = Buffer.from(`\ufeff${REFERENCE.replaceAll("\n", "\r\n")}`, "utf16le");

  it.each<[string, string | Uint8Array]>([
    ...styles.map((name): [string, Uint8Array] => [name, readFileSync(join(examples, name))]),
    ["UTF-16", utf16],
    ["UTF-16, big end first", Buffer.from(utf16).swap16()],
    ["Latin-1", Buffer.from(`// café\n${REFERENCE}`, "latin1")],
    ["imports spelt otherwise", edited("./side.js", "./Side", `import { readFile } from "node:fs";\n${REFERENCE}`)],
  ])("plays the same game: %s", async (_, model) => {
    const run = await playKeys(project(model), KEYS);
    expect(run.stdout).toBe((await plainRun).stdout);
    expect(run).toMatchObject({ code: 0, stdout: expect.stringMatching(/Score ([1-9]\d+), best \1\.\n$/) });
    expect(run.words).not.toContain("npm test");
  });
});

describe("code that is not right yet", () => {
  it.each([
    [SKELETON, `emptySpaceExists is not finished yet. See the TODO in src/model.ts:${lineOf(SKELETON, "TODO")}.`],
    [MERGES_TWICE, "tilt gets a practice board wrong"],
    [
      startingWith("tilt", "this.board.tile(9, 0);"),
      `tilt(Side.WEST) crashed at src/model.ts:${TILT_LINE}: Cell (9, 0)`,
    ],
    [
      startingWith("tilt", "this.tilt(side);"),
      `tilt crashed at src/model.ts:${TILT_LINE}, on a practice board: Maximum call stack`,
    ],
    [startingWith("maxTileExists", "throw null;"), "maxTileExists crashed"],
    [startingWith("maxTileExists", "return Promise.reject(1);"), "maxTileExists returned a value of type object"],
    [startingWith("tilt", "process.exit(0);"), "tilt(Side.WEST) ended the program"],
    [startingWith("tilt", "let = ;;; )"), `Your code cannot run yet. src/model.ts:${TILT_LINE}: `],
    [`null.x;\n${REFERENCE}`, "src/model.ts crashed at src/model.ts:1: "],
  ])("is explained (%#)", async (model, words) => {
    const run = await playKeys(project(model), "a");
    expect(run.words).toContain(words);
    expect(run).toMatchObject({ code: 0, stderr: "" });
  });

  it.each([
    ["tilt.merges-twice.limit-drops-by-one", "4", "tilt gets a practice board wrong"],
    ["tilt.merges-across-tile.past-an-equal", "4", "tilt gets a practice board wrong"],
    ["tilt.keeps-state", "4", "tilt gets a practice board wrong when one Model is tilted again"],
    ["tilt.fixed-size", "5", "tilt gets a practice board of size 5 wrong"],
  ])("gets a warning: %s, at size %s", async (name, size, words) => {
    const model = `export * from "./right.js";\nexport { Model } from "./wrong.js";`;
    const wrong = readFileSync(join(ROOT, "fixtures", "examples", `${name}.ts`), "utf8");
    const folder = project(model, { "src/right.ts": REFERENCE, "src/wrong.ts": wrong });
    expect((await playKeys(folder, "", ["--size", size])).words).toContain(words);
  });

  it.each([
    ['throw new Error("no");', "emptySpaceExists crashed at src/model.ts:"],
    ["throw null;", "emptySpaceExists crashed"],
    ["process.exit(0);", "emptySpaceExists ended the program"],
  ])("is not blamed on the task that called it: %s", async (fault, words) => {
    const model = startingWith("tilt", "emptySpaceExists(this.board);", startingWith("emptySpaceExists", fault));
    const run = await playKeys(project(model), "a");
    expect(run.words.split("That did not work.")[1]).toContain(words);
    expect(run.words).not.toContain("-- tilt");
  });

  it("is stopped when it eats memory", async () => {
    const model = startingWith("tilt", "const all = []; for (;;) all.push(new Array(1e6).fill(1));");
    expect((await playKeys(project(model), "")).words).toMatch(/tilt (ended the program, or used up|did not finish)/);
  });

  it("is found in a helper file", async () => {
    const model = `import { help } from "./helper.js";\n${startingWith("tilt", "help();")}`;
    const folder = project(model, { "src/helper.ts": 'export function help() {\n  throw new Error("\\x1b[2Jno");\n}' });
    expect((await playKeys(folder, "")).words).toContain("tilt crashed at src/helper.ts:2, on a practice board: no.");
  });

  it.each([
    ["src/model.ts", "src/model.ts is missing"],
    ["src/game/words.ts", "A given file is damaged"],
    ["node_modules", 'Run "npm install" first'],
  ])("says so when %s is gone", async (path, words) => {
    const folder = project(REFERENCE);
    rmSync(join(folder, path), { recursive: true });
    const { stdout, stderr } = await playKeys(folder, "");
    expect(stdout + stderr).toContain(words);
  });
});

describe("options", () => {
  const folder = project(REFERENCE);

  it("set the size and the new tiles", async () => {
    const { stdout } = await playKeys(folder, "n".repeat(60), ["--size", "2", "--only-twos"]);
    expect(new Set(stdout.match(/^\|.*/gm).flatMap((line) => line.match(/[\d.]+/g).join()))).toEqual(
      new Set(["2,2", "2,.", ".,2", ".,."]),
    );
  });

  it.each([
    [["--size", "9"], '--size needs a whole number from 2 to 8, not "9"'],
    [["--size", "4.5"], "--size needs a whole number"],
    [["--seed="], "seed"],
    [["--port", "80"], "--port only goes with"],
    [["--colour"], "colour"],
  ])("%j is refused alike by the script and by tiltgrade play", async (args, words) => {
    for (const run of [await startScript(folder, "play.js", args).done, await runCli(["play", ...args])]) {
      expect(run).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(words) });
      expect(run.stderr).not.toMatch(/^\s+at /m);
    }
  });

  it("that npm kept for itself are not passed over", async () => {
    const run = await startScript(folder, "play.js", [], { npm_config_only_twos: "true" }).done;
    expect(run).toMatchObject({ code: 2, stderr: expect.stringContaining("npm took --only-twos") });
  });
});
