// How a child process is started. The command's first file uses this too, so it loads next to nothing.
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { packagePath } from "../common/package.js";
import { bytecodeFile } from "../files/cache-folder.js";
import { BRIEF } from "./protocol.js";

export type Child = ChildProcessWithoutNullStreams;

export interface Launch {
  command: string;
  args: string[];
  /**
   * For a kind of process that a submission can damage. With `args` it is shared, and ends at the first sign of damage.
   * With these it carries on, and so must serve one submission alone.
   */
  argsAlone?: string[];
  /** Finds the processes that do the work, where the ids that they know themselves by mean nothing outside. */
  findWorkers?: (pid: number) => number[];
  cwd?: string;
  /** All that the process gets, beside its time zone. */
  env?: Record<string, string>;
}

/** How to start one of the workers in `dist/`. `brief` tells it that it will see one submission only. */
export function nodeChild(worker: string, brief = false): Launch {
  const args = [packagePath("dist", "child.cjs"), packagePath("dist", worker), bytecodeFile(`${worker}.v8`) ?? ""];
  return { command: process.execPath, args: brief ? [...args, BRIEF] : args };
}

export function startChild({ command, args, argsAlone, cwd, env }: Launch, isAlone = false): Child {
  // In a process group of its own, Ctrl-C reaches only the grader, which cannot then mistake it for a crash.
  const detached = process.platform !== "win32";
  return spawn(command, (isAlone && argsAlone) || args, {
    cwd,
    env: { ...env, TZ: "UTC" },
    detached,
    windowsHide: true,
  });
}
