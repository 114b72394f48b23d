// One runner may be started on a guess, before the command line has been read. It then boots while the grader loads.
import type { Child, Launch } from "./launch.js";
import { RunnerProcess } from "./process.js";

export interface HeadStart {
  launch: Launch;
  child: Child;
}

let waiting: { args: string[]; runner: RunnerProcess } | undefined;

export function keepHeadStart({ launch, child }: HeadStart): void {
  waiting = { args: launch.args, runner: new RunnerProcess(launch, false, child) };
}

/** That runner, if it is the one that is wanted first. Otherwise the guess was wrong, and it is ended. */
export function takeHeadStart(wanted?: Launch): RunnerProcess | undefined {
  const started = waiting;
  waiting = undefined;
  if (started?.runner.alive && started.args.join() === wanted?.args.join()) return started.runner;
  started?.runner.end("it was stopped");
  return undefined;
}
