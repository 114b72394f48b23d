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
