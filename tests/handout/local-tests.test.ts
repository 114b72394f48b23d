import { readFileSync, realpathSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { gradePath } from "../support/cli.js";
import { edited, lineOf, MERGES_TWICE, REFERENCE, startingWith } from "../support/sources.js";
import { courseConfig, example, installedHandout, npm, put, startVitest, testWith } from "./student.js";

const PATIENCE = { timeout: 120_000, interval: 50 };

let folder: string;
beforeAll(async () => {
  folder = await installedHandout();
});

describe("npm test", () => {
  test("gives the points, and one small failure with its mistake and what the code printed on it", async () => {
    const { code, output } = await testWith(folder, startingWith("tilt", 'console.log("to", side);', MERGES_TWICE));
    expect(code).toBe(1);
    expect(output.match(/First problem/g)).toHaveLength(1);
    expect(output).toMatch(/\| 2 {2}\. {2}\. {2}\. \|.*\|\[4\] \. {2}\. {2}\. \|.*\|\[8\] \. {2}\. {2}\. \|/);
    expect(output).toContain("cannot merge again");
    expect(output.match(/to NORTH/g)).toHaveLength(1);
    expect(output).toMatch(/✓ maxTileExists +80\/80.*✗ tilt +\d+\/340 +failed.*npm run report/s);

    expect(await npm(folder, "run", "report")).toMatchObject({ code: 0, output: expect.stringContaining("file://") });
    expect(readFileSync(join(folder, "report.html"), "utf8")).toMatch(/cannot merge again.*board\.move/s);
  });

  test("runs one task by its name, and gives a crash its line and the type error behind it", async () => {
    const model = example("maxTileExists.reads-empty-cell").replace("!.value", "/**/.value");
    const { output } = await testWith(folder, model, "maxTileExists");
    const place = `src/model.ts:${lineOf(model, "/**/.value")}`;
    expect(output).toContain(`${place}: TypeError`);
    expect(output).toMatch(/possibly\s+'null'/);
    expect(output).toMatch(/0\/80.*worth 80 of the 640 points/s);
  });

  test("gives a missing return its type error as the cause, and not as a warning that costs nothing", async () => {
    const model = edited("return emptySpaceExists(board) ||", "emptySpaceExists(board) ||");
    const { output } = await testWith(folder, model, "atLeastOneMoveExists");
    const place = `src/model.ts:${lineOf(model, "function atLeastOneMoveExists")}`;
    expect(output).toMatch(
      new RegExp(`Where to look:\\s+${place}: .*without a return.*${place}: .*must\\s+return`, "s"),
    );
    expect(output).not.toContain("warning");
  });

  test("reports an endless loop with its line, and still scores the other tasks", async () => {
    const { code, output } = await testWith(folder, example("tilt.never-ends"));
    expect(code).toBe(1);
    expect(output).toMatch(/300\/640.*tilt +0\/340 +did not finish.*src\/model.ts:\d+: It did not finish/s);
  });

  test("passes the test of one's own that the assignment shows", async () => {
    const own = await installedHandout();
    const [, mine] = /```ts\n(.*?)```/s.exec(readFileSync(join(own, "README.md"), "utf8"));
    put(own, { "tests/mine.test.ts": mine });
    expect(await testWith(own, REFERENCE, "mine")).toEqual({ code: 0, output: "\nOther tests: 1 of 1 passed.\n" });
  });

  test("names a damaged file of cases", async () => {
    const own = await installedHandout();
    put(own, { "tests/cases/tilt.json": "{" });
    expect(await testWith(own, REFERENCE)).toMatchObject({
      code: 1,
      output: expect.stringContaining("tests/cases/tilt.json is damaged. Copy it back"),
    });
  });

  test("has an ordinary test for each check, which an editor can list", async () => {
    const { output } = await startVitest(folder, "list", "--json").done;
    const names = JSON.parse(output).map(({ name }) => name);
    const { checks } = JSON.parse(readFileSync(join(folder, "tests", "cases", "tilt.json"), "utf8"));
    expect(names).toEqual(expect.arrayContaining(checks.map(({ title }) => `tilt > ${title}`)));
  });

  test("warns of a refused import and an edited given file, and says how much is hidden", async () => {
    const own = await installedHandout(["--config", courseConfig()]);
    put(own, { "src/board.ts": "export class Board {}" });
    const { code, output } = await testWith(own, `import { statSync } from "node:fs";\n${REFERENCE}`);
    expect(code).toBe(0);
    expect(output).toContain('src/model.ts:1: The import of "node:fs" is not allowed.');
    expect(output).toContain("src/board.ts is a given file, and has been edited.");
    expect(output).toMatch(/worth \d+ of the \d+ points.*2 hidden checks/s);
  });
});

test("a debugger stops in the student's own file, and only on the board that is drawn", async () => {
  const own = await installedHandout();
  const debuggerStandIn = `const inspector = require("node:inspector");
const session = new inspector.Session();
const scripts = new Map();
inspector.open(0, "127.0.0.1");
session.connect();
session.on("Debugger.scriptParsed", ({ params }) => scripts.set(params.scriptId, params));
session.on("Debugger.paused", ({ params: { callFrames: [{ callFrameId, location }] } }) => {
  const [source] = JSON.parse(atob(scripts.get(location.scriptId).sourceMapURL.split(",")[1])).sources;
  const expression = "this.board.toRows().map((row) => row[0]).join()";
  session.post("Debugger.evaluateOnCallFrame", { callFrameId, expression }, (_, { result }) =>
    require("node:fs").appendFileSync("stops", source + " " + result.value + "\\n"));
});
session.post("Debugger.enable");`;
  put(own, { "debug.cjs": debuggerStandIn });
  await testWith(own, startingWith("tilt", "debugger;", MERGES_TWICE), "tilt", "--execArgv=--require=./debug.cjs");
  const model = pathToFileURL(realpathSync(join(own, "src", "model.ts")));
  expect(readFileSync(join(own, "stops"), "utf8")).toBe(`${model} 2,2,4,0\n`);
});

test("npm run watch gets past an endless loop, and reruns a student's own tests too", async () => {
  const own = await installedHandout();
  const mine = `import { expect, test } from "vitest";
import { MAX_PIECE } from "../src/model.js";
test("mine", () => expect(MAX_PIECE).toBe(2048));`;
  put(own, { "src/model.ts": example("tilt.never-ends"), "tests/mine.test.ts": mine });
  const { child, seen, done } = startVitest(own, "watch");
  const shown = (pattern: RegExp) => vi.waitFor(() => expect(seen.output).toMatch(pattern), PATIENCE);
  try {
    await shown(/did not finish.*Other tests: 1 of 1.*Waiting/s);
    put(own, { "src/model.ts": `${edited("export const MAX", "const MAX")}` });
    await shown(/640\/640.*Other tests: 0 of 1/s);
  } finally {
    child.kill();
    await done;
  }
});

describe("npm run hand-in", () => {
  test("holds the model and its helpers, byte for byte, and nothing else", async () => {
    const own = await installedHandout();
    put(own, {
      "src/model.ts": `\ufeffimport { TOP } from "./util/größe.js";\r\n${edited("= 2048", "= TOP")}`,
      "src/util/größe.ts": "export const TOP = 2048;",
      "src/notes.ts": "// private",
    });
    const { output } = await npm(own, "run", "hand-in");
    expect(output).toContain("holds:\n  src/model.ts\n  src/util/größe.ts\nUpload");
    const zip = join(own, "hand-in.zip");
    expect(readFileSync(zip, "latin1").split("PK\u0001\u0002").length - 1).toBe(2);
    const [fromZip, fromFolder] = [await gradePath(zip), await gradePath(own)];
    expect(fromZip.result).toMatchObject({ score: 640, warnings: [], files: fromFolder.result.files });

    const before = readFileSync(zip);
    rmSync(join(own, "src", "model.ts"));
    expect(await npm(own, "run", "hand-in")).toMatchObject({
      code: 1,
      output: expect.stringContaining("is not there"),
    });
    expect(readFileSync(zip).equals(before)).toBe(true);
  });
});
