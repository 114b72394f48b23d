// A student's folder, as far as the game needs it.
import { spawn } from "node:child_process";
import { cpSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, tempFolder } from "../support/cli.js";

export function project(model: string | Uint8Array, files: Record<string, string> = {}) {
  const folder = tempFolder({ "package.json": '{ "type": "module" }', ...files });
  for (const part of ["src", "scripts"]) cpSync(join(ROOT, "skeleton", part), join(folder, part), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"), "junction");
  writeFileSync(join(folder, "src", "model.ts"), model);
  return folder;
}

export function startScript(folder: string, script: string, args: string[] = [], env = {}) {
  const child = spawn(process.execPath, [join(folder, "scripts", script), ...args], {
    env: { ...process.env, ...env },
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].setEncoding("utf8").on("data", (text) => (output[name] += text));
  const done = new Promise<typeof output & { code: number }>((resolve) =>
    child.on("close", (code) => resolve({ code, ...output })),
  );
  return { child, output, done };
}

/** The real `play.js`, with its keys from a pipe. `words` is all that it printed, as one line. */
export async function playKeys(folder: string, keys: string, args = ["--seed", "a"]) {
  const { child, done } = startScript(folder, "play.js", args);
  child.stdin.end(keys);
  const run = await done;
  return { ...run, words: run.stdout.replace(/\s+/g, " ") };
}

/** Only a guard against a hang. */
export const PATIENTLY = { timeout: 120_000, interval: 100 };
