// A student's copy of the handout, and the commands that they run in it.
import { spawn } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, relative, sep } from "node:path";
import { afterAll } from "vitest";
import { ROOT, runCli, tempFolder } from "../support/cli.js";

export function example(name: string) {
  return readFileSync(join(ROOT, "fixtures", "examples", `${name}.ts`), "utf8");
}

/** Its path has a space and CJK characters in it, as a student's may. */
export async function newHandout(args: string[] = []) {
  const folder = join(tempFolder(), "my 作业");
  const { code, stderr } = await runCli(["handout", folder, ...args]);
  if (code !== 0) throw new Error(stderr);
  return folder;
}

/** With this project's packages in place of an install of its own. */
export async function installedHandout(args: string[] = []) {
  const folder = await newHandout(args);
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"), "junction");
  return folder;
}

export function put(folder: string, files: Record<string, string | Uint8Array>) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

/** The text of every file below a folder, by its path. */
export function filesIn(folder: string): Record<string, string> {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(
    paths.map((path) => [relative(folder, path).replaceAll(sep, "/"), readFileSync(path, "utf8")]),
  );
}

/** Starts a program as from a student's own terminal, which knows nothing of the vitest and npm that run this test. */
export function start(command: string, args: string[], cwd: string) {
  const kept = Object.entries(process.env).filter(
    ([name]) => !/^(VITEST|npm_(?!config_)|npm_config_local|TEST$|NODE_ENV$)/.test(name),
  );
  const env = { ...Object.fromEntries(kept), NO_COLOR: "1" };
  const child = spawn(command, args, { cwd, env, shell: command === "npm" && process.platform === "win32" });
  const seen = { output: "" };
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding("utf8").on("data", (text) => (seen.output += text));
  const done = new Promise<{ code: number | null; output: string }>((resolve, reject) =>
    child.on("error", reject).on("close", (code) => resolve({ code, output: seen.output })),
  );
  return { child, seen, done };
}

export function npm(folder: string, ...args: string[]) {
  return start("npm", args, folder).done;
}

/** What the scripts `test` and `watch` run, without the time that npm takes to start. */
export function startVitest(folder: string, ...args: string[]) {
  return start(process.execPath, [join(folder, "node_modules", "vitest", "vitest.mjs"), ...args], folder);
}

export function testWith(folder: string, model: string, ...args: string[]) {
  put(folder, { "src/model.ts": model });
  return startVitest(folder, "run", ...args).done;
}

const SECRET_BOARD = [
  [512, 32, 1024, 128],
  [0, 0, 0, 0],
  [0, 0, 0, 0],
  [0, 0, 0, 0],
];
const EXTRA_BOARD = SECRET_BOARD.map((row) => row.map((value) => value / 2));
export const SECRETS = ["swordfish", "512,32,1024,128", "512 32 1024 128", "ambush", "a note among colleagues"];
export const PUBLIC_EXTRA = "256,16,512,64";

/** The path of a configuration with a secret seed, two hidden checks, a public extra case and other points. */
export function courseConfig() {
  const still = (board: number[][], check: string) =>
    JSON.stringify({
      task: "tilt",
      check,
      description: "a note among colleagues",
      board,
      tilts: [{ side: "NORTH", board, gained: 0, changed: false }],
    });
  const settings = {
    seed: "swordfish",
    checks: {
      "tilt/three-equal": { hidden: true },
      "tilt/score": { points: 30 },
      "tilt/perspective": { credit: true },
    },
    extraChecks: [{ task: "tilt", id: "ambush", points: 10, hidden: true }],
    fixtures: ["boards"],
  };
  const folder = tempFolder({
    "course.json": JSON.stringify(settings),
    "boards/ambush.json": still(SECRET_BOARD, "ambush"),
    "boards/extra.json": still(EXTRA_BOARD, "every-line"),
  });
  return join(folder, "course.json");
}

const copies = new Map();

/** Grades the work in a handout with that handout's own bundle, which is far quicker than starting vitest. */
export function gradeLocally(folder: string, files: Record<string, string>) {
  const bundle = join(folder, "tests", "support", "grader", "index.cjs");
  if (!copies.has(folder)) copies.set(folder, createRequire(import.meta.url)(bundle).openCopy());
  put(folder, files);
  copies.get(folder).forgetFiles();
  return copies.get(folder).grade();
}

afterAll(() => Promise.all([...copies.values()].map((copy) => copy.close())));
