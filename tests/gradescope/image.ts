// Stands where Gradescope stands: it unpacks an autograder, runs its set-up once, and gives each submission a new root.
import { chmodSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLI, readStored, tempFolder } from "../support/cli.js";
import { run, succeed } from "../support/run.js";

export const DUE = "2026-03-01T23:59:00.000000-08:00";

/** `files` are the instructor's, and are not there when the autograder runs. */
export async function unpack(args: string[], files: Record<string, string> = {}) {
  const [cwd, root] = [tempFolder(files), tempFolder()];
  const printed = await succeed(process.execPath, [CLI, "gradescope", "autograder.zip", ...args], { cwd });
  await succeed("unzip", ["-q", join(cwd, "autograder.zip"), "-d", join(root, "source")]);
  return { cwd, root, printed };
}

/** A folder of shell scripts. */
export function programs(scripts: Record<string, string>) {
  const files = Object.entries(scripts).map(([name, body]) => [`bin/${name}`, `#!/bin/sh\n${body}\n`]);
  const folder = tempFolder(Object.fromEntries(files));
  for (const name of readdirSync(join(folder, "bin"))) chmodSync(join(folder, "bin", name), 0o755);
  return folder;
}

/** Unless a test gives its own, the mirror is empty and the package managers refuse, so this machine is never changed. */
export function setUp(root: string, standIns: Record<string, string> = {}, mirror = tempFolder()) {
  const first = programs({ "apt-get": "exit 100", dnf: "exit 1", ...standIns });
  const env = {
    AUTOGRADER_ROOT: root,
    PATH: `${join(first, "bin")}:${process.env.PATH}`,
    NODEJS_ORG_MIRROR: `file://${mirror}`,
    npm_config_prefer_offline: "true",
  };
  return run("bash", [join(root, "source", "setup.sh")], { cwd: root, env });
}

export function metadata(created_at = DUE, ownDates = [DUE]) {
  const users = ownDates.map((due_date, id) => ({ id, name: "A Student", assignment: { due_date } }));
  return JSON.stringify({ id: 1, created_at, assignment: { due_date: DUE, late_due_date: null }, users });
}

export async function submit(image: string, files: Record<string, string>, about: string | null = metadata()) {
  const root = tempFolder(
    Object.fromEntries(Object.entries(files).map(([path, text]) => [`submission/${path}`, text])),
  );
  mkdirSync(join(root, "submission"), { recursive: true });
  symlinkSync(join(image, "source"), join(root, "source"));
  if (about !== null) writeFileSync(join(root, "submission_metadata.json"), about);
  // Gradescope runs a copy, which cannot find its siblings from its own place.
  writeFileSync(join(root, "run_autograder"), readFileSync(join(root, "source", "run_autograder")));
  const ended = await run("bash", ["run_autograder"], { cwd: root, env: { AUTOGRADER_ROOT: root } });
  return { ...ended, results: readStored(join(root, "results", "results.json"), "gradescope") };
}
