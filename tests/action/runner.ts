// Stands where GitHub stands: it makes the merge commit, the event and the environment files, and starts action.yml's program.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { devNull } from "node:os";
import { dirname, join } from "node:path";
import { parse } from "yaml";
import { ROOT, tempFolder } from "../support/cli.js";
import { workflowCommands } from "../support/readers.js";
import { run } from "../support/run.js";

export const ACTION = parse(readFileSync(join(ROOT, "action.yml"), "utf8"));

/** Null deletes a file. */
type Files = Record<string, string | null>;

export function git(cwd: string, ...args: string[]) {
  const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"];
  const env = { ...process.env, GIT_CONFIG_GLOBAL: devNull };
  return execFileSync("git", [...identity, ...args], { cwd, env, encoding: "utf8", stdio: "pipe" }).trim();
}

export function commit(repository: string, files: Files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(repository, path)), { recursive: true });
    if (text === null) rmSync(join(repository, path));
    else writeFileSync(join(repository, path), text);
  }
  git(repository, "add", "--all");
  git(repository, "commit", "--allow-empty", "--message", "Work");
  return git(repository, "rev-parse", "HEAD");
}

/** `since` is what the base branch gained after the pull request left it. */
export function pullRequest(start: Files, changes: Files, since: Files = {}) {
  const workspace = tempFolder();
  git(workspace, "init", "--initial-branch=main");
  commit(workspace, start);
  git(workspace, "switch", "--create", "work");
  const head = commit(workspace, changes);
  git(workspace, "switch", "main");
  const base = commit(workspace, since);
  git(workspace, "switch", "--detach");
  git(workspace, "merge", "--no-ff", "--no-edit", "work");
  return { workspace, name: "pull_request", event: { pull_request: { base: { sha: base }, head: { sha: head } } } };
}

export interface Job {
  workspace: string;
  name: string;
  event: object;
}

export async function runAction({ workspace, name, event }: Job, inputs: Record<string, string> = {}, root = ROOT) {
  const temp = tempFolder({ "event.json": JSON.stringify(event), output: "", summary: "", env: "", path: "" });
  const declared = Object.entries<{ default?: string }>(ACTION.inputs);
  const env = {
    ...Object.fromEntries(
      declared.map(([key, input]) => [`INPUT_${key.toUpperCase()}`, inputs[key] ?? input.default ?? ""]),
    ),
    GITHUB_ACTIONS: "true",
    GITHUB_WORKSPACE: workspace,
    GITHUB_EVENT_NAME: name,
    GITHUB_EVENT_PATH: join(temp, "event.json"),
    GITHUB_OUTPUT: join(temp, "output"),
    GITHUB_STEP_SUMMARY: join(temp, "summary"),
    GITHUB_ENV: join(temp, "env"),
    GITHUB_PATH: join(temp, "path"),
    RUNNER_TEMP: temp,
  };
  const ended = await run(process.execPath, [join(root, ACTION.runs.main)], { cwd: workspace, env });
  const read = (file: string) => readFileSync(join(temp, file), "utf8");
  const outputs = Object.fromEntries([...read("output").matchAll(/^(.*?)=(.*)$/gm)].map((match) => match.slice(1)));
  const commands = workflowCommands(ended.stdout + ended.stderr);
  const errors = commands.filter((command) => command.name === "error");
  return { ...ended, outputs, commands, errors, summary: read("summary"), exported: read("env") + read("path") };
}
