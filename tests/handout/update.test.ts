import { cpSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { hashContent } from "../../grader/handout/manifest.js";
import { runCli, tempFolder } from "../support/cli.js";
import { REFERENCE } from "../support/sources.js";
import { courseConfig, filesIn, newHandout, put } from "./student.js";

const MANIFEST = "tests/support/handout.json";

let original: string;
let fresh: Record<string, string>;
beforeAll(async () => {
  original = await newHandout();
  fresh = filesIn(original);
});

/** A copy from an older tiltgrade, whose given files were these. An undefined one did not exist then. */
function olderCopy(given: Record<string, string | undefined> = {}) {
  const manifest = JSON.parse(fresh[MANIFEST]);
  for (const [path, text] of Object.entries(given)) manifest.files[path] = text && hashContent(text);
  const folder = tempFolder();
  cpSync(original, folder, { recursive: true });
  for (const [path, text] of Object.entries({ ...given, [MANIFEST]: JSON.stringify(manifest) })) {
    if (text === undefined) rmSync(join(folder, path));
    else put(folder, { [path]: text });
  }
  return folder;
}

function update(cwd: string, ...args: string[]) {
  return runCli(["handout", "--update", ...args], { cwd });
}

test("given files are refreshed, added and removed, and the student's own are left alone", async () => {
  const folder = olderCopy({
    "src/board.ts": "old",
    "README.md": "old",
    "tests/old/gone.ts": "old",
    "src/tile.ts": undefined,
  });
  const own = {
    "src/model.ts": `import "./lines.js";\r\n${REFERENCE}`,
    "src/lines.ts": "export {};",
    "src/unused.ts": "export {};",
    "tests/mine.test.ts": "// mine",
  };
  put(folder, own);
  const { code, stdout } = await update(folder);
  expect(code).toBe(0);
  expect(filesIn(folder)).toEqual({ ...fresh, ...own });
  expect(stdout).toMatch(/refreshed +src\/board.ts/);
  expect((await update(folder)).stdout).toContain("up to date");
});

test("an edit to a given file is saved before the file is replaced, each time", async () => {
  const folder = olderCopy();
  for (const text of ["first edit", "second edit"]) {
    put(folder, { "src/board.ts": text });
    expect((await update(folder)).stdout).toContain("it had been edited");
  }
  expect(filesIn(folder)).toMatchObject({
    "src/board.ts": fresh["src/board.ts"],
    ".handout-backup/1/src/board.ts": "first edit",
    ".handout-backup/2/src/board.ts": "second edit",
  });
});

test.for([
  ["imported", 'import "./view.js";'],
  ["not imported yet", ""],
])("a helper with the name of a new given file stays: %s", async ([, line]) => {
  const folder = olderCopy({ "src/view.ts": undefined });
  const own = { "src/model.ts": `${line}\n${REFERENCE}`, "src/view.ts": "export const mine = 1;" };
  put(folder, own);
  expect((await update(folder)).stdout).toMatch(/kept +src\/view.ts/);
  expect(filesIn(folder)).toMatchObject(own);
});

test("changed settings and Windows line ends stay, and a deleted model does not come back", async () => {
  const folder = olderCopy();
  const own = { ".gitignore": "mine\n", "src/board.ts": `\ufeff${fresh["src/board.ts"].replaceAll("\n", "\r\n")}` };
  put(folder, own);
  rmSync(join(folder, "src", "model.ts"));
  expect((await update(folder)).stdout).toContain("up to date");
  expect(filesIn(folder)).toEqual({ ...fresh, ...own, "src/model.ts": undefined });
});

test("a folder with only a model becomes a whole handout", async () => {
  const folder = tempFolder({ "src/model.ts": REFERENCE });
  expect((await update(folder)).code).toBe(0);
  expect(filesIn(folder)).toEqual({ ...fresh, "src/model.ts": REFERENCE });
});

test("a student's update keeps the instructor's cases and workflow", async () => {
  const folder = await newHandout(["--config", courseConfig(), "--action", "staff/tiltgrade"]);
  const before = filesIn(folder);
  const { stdout } = await update(folder);
  expect(stdout).toContain("were kept");
  const after = filesIn(folder);
  expect(JSON.parse(after[MANIFEST])).toEqual(JSON.parse(before[MANIFEST]));
  expect({ ...after, [MANIFEST]: "" }).toEqual({ ...before, [MANIFEST]: "" });
});

test("nothing outside the folder is changed, through a link or through the list of given files", async () => {
  const outside = tempFolder({ "case.ts": "outside" });
  const linked = olderCopy();
  rmSync(join(linked, "scripts"), { recursive: true });
  symlinkSync(outside, join(linked, "scripts"), "junction");
  expect(await update(linked)).toMatchObject({ code: 2, stderr: expect.stringContaining("not a plain folder") });

  const inside = join(outside, "inside");
  cpSync(olderCopy(), inside, { recursive: true });
  put(inside, {
    [MANIFEST]: JSON.stringify({ ...JSON.parse(fresh[MANIFEST]), files: { "../case.ts": hashContent("outside") } }),
  });
  expect((await update(inside)).code).toBe(2);
  expect(readFileSync(join(outside, "case.ts"), "utf8")).toBe("outside");
});
