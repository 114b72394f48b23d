import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";
import { validatorOf } from "../../grader/files/schema.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const CLI = join(ROOT, "dist", "cli.js");

const folders: string[] = [];
afterAll(() => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** A new folder that holds these files, and that is removed after the test file. */
export function tempFolder(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), "tiltgrade-test-"));
  folders.push(folder);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export interface CliOptions {
  cwd?: string;
  env?: Record<string, string | undefined>;
}

/** Starts the real command. `done` has its output once it has ended. */
export function startCli(args: string[], { cwd = ROOT, env = {} }: CliOptions = {}) {
  const child = spawn(process.execPath, [CLI, ...args], {
    cwd,
    env: { ...process.env, FORCE_COLOR: undefined, NO_COLOR: undefined, TILTGRADE_SEED: undefined, ...env },
  });
  const output = { stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => (output.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (output.stderr += text));
  const done = new Promise<{ code: number | null; signal: string | null; stdout: string; stderr: string }>((resolve) =>
    child.on("close", (code, signal) => resolve({ code, signal, ...output })),
  );
  return { child, output, done };
}

export function runCli(args: string[], options?: CliOptions) {
  return startCli(args, options).done;
}

/** Reads a JSON file that the grader wrote, and holds it to its schema. */
export function readStored(path: string, schema: string) {
  const value = JSON.parse(readFileSync(path, "utf8"));
  const validate = validatorOf(schema);
  if (!validate(structuredClone(value)))
    throw new Error(`${path} breaks its schema: ${JSON.stringify(validate.errors)}`);
  return value;
}

export async function gradePath(path: string, args: string[] = [], options?: CliOptions) {
  const out = tempFolder();
  const run = await runCli(["grade", path, "--out", out, ...args], options);
  if (run.code === 2) throw new Error(run.stderr);
  return {
    ...run,
    out,
    result: readStored(join(out, "result.json"), "result"),
    html: readFileSync(join(out, "report.html"), "utf8"),
  };
}

/** `results` has each submission's full result by its id. */
export async function gradeClass(path: string, args: string[] = [], options?: CliOptions) {
  const out = tempFolder();
  const run = await runCli(["batch", path, "--out", out, ...args], options);
  if (run.code === 2) throw new Error(run.stderr);
  const { submissions } = readStored(join(out, "results.json"), "results");
  const results = Object.fromEntries(submissions.map((row) => [row.id, readStored(join(out, row.result), "result")]));
  return { ...run, out, submissions, results };
}

/** Grades these texts as one class, each as the `model.ts` of a student of that name. */
export function gradeSources(sources: Record<string, string | Uint8Array>, args: string[] = []) {
  const files = Object.entries(sources).map(([id, text]) => [`${id}/model.ts`, text]);
  return gradeClass(tempFolder(Object.fromEntries(files)), args);
}

export function taskOf(result, id: string) {
  return result.tasks.find((task) => task.id === id);
}

export function checkOf(result, name: string) {
  const [task, id] = name.split("/");
  return taskOf(result, task).checks.find((check) => check.id === id);
}

/** The status of each of the four tasks, in their order. */
export function statusesOf(result) {
  return result.tasks.map((task) => task.status);
}
