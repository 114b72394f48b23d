// `npm start`, in a copy of the checkout.
import { spawn } from "node:child_process";
import {
  appendFileSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it, vi } from "vitest";
import { ROOT, tempFolder } from "../support/cli.js";
import { run } from "../support/run.js";
import { REFERENCE, SKELETON } from "../support/sources.js";

const PATIENTLY = { timeout: 120_000, interval: 50 };
const checkout = tempFolder();
const START = join(checkout, "scripts", "start.js");
const start = (...args: string[]) => run(process.execPath, [START, ...args], { env: { INIT_CWD: checkout } });
const builds = () => readdirSync(join(checkout, ".builds"));
const builtAt = () => statSync(join(checkout, "dist", "cli.js")).mtimeMs;
let watcher;

beforeAll(() => {
  const leftOut = /^(\.|node_modules|dist|tests|docs)/;
  for (const name of readdirSync(ROOT).filter((each) => !leftOut.test(each))) {
    cpSync(join(ROOT, name), join(checkout, name), { recursive: true });
  }
  symlinkSync(join(ROOT, "node_modules"), join(checkout, "node_modules"), "junction");
});
afterAll(() => watcher?.kill());

it("builds once for two starts at the same moment", async () => {
  const runs = await Promise.all([start("--version"), start("--version")]);
  expect(runs).toMatchObject([
    { code: 0, stderr: "" },
    { code: 0, stderr: "" },
  ]);
  expect(builds()).toHaveLength(1);
});

it("does not build while the sources are the same", async () => {
  const before = builtAt();
  appendFileSync(join(checkout, "README.md"), "More words.\n");
  expect((await start("--version")).code).toBe(0);
  expect(builtAt()).toBe(before);
});

it("points a new exercise's editor at the checkout, since the copy that runs will be removed", async () => {
  const [own, variant] = [join(tempFolder(), "own"), join(tempFolder(), "variant")];
  await start("new", own);
  await start("new", variant, "--from", "2048");
  const settingsOf = (folder: string) => readFileSync(join(folder, "tsconfig.json"), "utf8");
  expect(settingsOf(own)).toContain(join(checkout, "dist", "types").replaceAll("\\", "/"));
  expect(settingsOf(variant)).toContain(join(checkout, "skeleton", "src").replaceAll("\\", "/"));
});

it("runs as tiltgrade.js, from any folder", async () => {
  const cwd = tempFolder({ "model.ts": SKELETON });
  const args = [join(checkout, "tiltgrade.js"), "grade", "model.ts", "--min-score", "1"];
  expect(await run(process.execPath, args, { cwd })).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("0/640"),
  });
});

// This is what npm gets from PowerShell, which drops the "--".
it.each([
  ["batch . --never-lower", "npm kept --never-lower for itself"],
  ["batch . --neverlower --out=results", /npm kept --(neverlower and --out|out and --neverlower) for/],
  ["grade . --min-score 640", "npm kept --min-score for itself"],
  ["grade . --format junit", "If you gave an option, npm has kept it"],
  ["handout . --update", "If you gave an option, npm has kept it"],
])("does nothing when npm keeps an option of: %s", async (line, message) => {
  const cwd = tempFolder({ "model.ts": SKELETON });
  const { code, stderr } = await run("npm", ["--prefix", checkout, "start", ...line.split(" ")], { cwd });
  expect([code, readdirSync(cwd)]).toEqual([2, ["model.ts"]]);
  expect(stderr).toMatch(message);
  expect(stderr).toContain('Write "node tiltgrade.js"');
});

it("takes options after npm start --", async () => {
  const cwd = tempFolder({ "model.ts": SKELETON });
  const { code } = await run("npm", ["--prefix", checkout, "start", "--", "grade", ".", "--out", "here"], { cwd });
  expect([code, readdirSync(cwd).sort()]).toEqual([0, ["here", "model.ts"]]);
});

it.each([
  ["20.18.3", 2],
  ["21.7.3", 2],
  ["22.1.0", 2],
  ["22.2.0", 0],
  ["24.0.0", 0],
])("on Node %s, the checkout and the built command end with %i", async (version, code) => {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions, "node", { value: "${version}" })`;
  for (const script of [START, join(checkout, "dist", "cli.js")]) {
    const ended = await run(process.execPath, ["--import", pretend, script, "--version"]);
    expect([ended.code, ended.stderr.includes("Install a newer Node")]).toEqual([code, code === 2]);
  }
});

it("builds after a change, and leaves a running watch all of its files", async () => {
  const work = tempFolder({ "model.ts": SKELETON });
  let printed = "";
  watcher = spawn(process.execPath, [START, "grade", "model.ts", "--watch"], {
    env: { ...process.env, INIT_CWD: work },
  });
  watcher.stdout.on("data", (text) => (printed += text));
  await vi.waitFor(() => expect(printed).toContain("0/640"), PATIENTLY);
  const [held] = builds();

  let wasMissing = false;
  const looking = setInterval(() => (wasMissing ||= !existsSync(join(checkout, "dist", "child.cjs"))), 1);
  const main = join(checkout, "grader", "cli", "main.ts");
  for (const word of ["first", "second"]) {
    writeFileSync(main, `${readFileSync(main, "utf8")}\nconsole.log("${word} change");\n`);
    expect((await start("completion")).stdout).toContain(`${word} change`);
  }
  clearInterval(looking);
  expect(wasMissing).toBe(false);
  expect(builds()).toContain(held);

  writeFileSync(join(work, "model.ts"), REFERENCE);
  await vi.waitFor(() => expect(printed).toContain("640/640"), PATIENTLY);
});
