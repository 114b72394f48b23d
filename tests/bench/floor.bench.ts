// The least that grading could cost: runners that run each case once, and nothing else. There is no type check, and no
// reply is read, so nothing is judged, explained or reported. These rows have no target.
import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { ordersOf } from "../../grader/judge/judge.js";
import { nodeChild } from "../../grader/runners/process.js";
import { SETUP, suiteOf } from "../support/exercise.js";
import { distinctSources } from "./classes.js";
import { besideBaseline, inTurns, ROOT, type Row, seconds, sized, timed, times } from "./harness.js";
import { WRONG } from "./start.bench.js";
import { SAVES } from "./student.bench.js";
import { runVitestOnce } from "./vitest-baseline.js";

export async function floors(count: number): Promise<Row[]> {
  const { tasks } = await suiteOf(undefined, "tiltgrade");
  const runs = tasks.flatMap(ordersOf).map(({ task, key, sets }) => {
    const request = { type: "run", task, key };
    return { first: JSON.stringify({ ...request, sets }), later: JSON.stringify(request) };
  });
  const withRunner = (brief: boolean, work) => useRunner(runs, brief, work);

  const sources = distinctSources(count);
  const runRest = async (run) => {
    while (sources.length > 0) await run(sources.shift());
  };
  const [{ ms: classMs }, msEach] = await besideBaseline(
    () => clocked(() => Promise.all([withRunner(false, runRest), withRunner(false, runRest)])),
    runVitestOnce,
  );

  const startAndRun = async () => {
    await timed(process.execPath, ["-e", ""]);
    await withRunner(true, (run) => run(readFileSync(WRONG, "utf8")));
  };
  const cold = await inTurns(sized(11, 7), () => clocked(startAndRun), runVitestOnce);

  const saves = distinctSources(SAVES);
  const save = await withRunner(false, async (run) => {
    await run(readFileSync(join(ROOT, "skeleton", "src", "model.ts"), "utf8"));
    return inTurns(SAVES, () => clocked(() => run(saves.shift())), runVitestOnce);
  });

  const share = ([ms, baseline]: number[]) =>
    `${seconds(ms)} against ${seconds(baseline)}: ${times(ms / baseline)} the time`;
  const baseline = msEach * count;
  return [
    [
      `${count} TypeScript submissions`,
      `${seconds(classMs)} against ${seconds(baseline)}: ${times(baseline / classMs)} as fast`,
    ],
    ["One submission, cold, after the start of an empty Node", share(cold)],
    ["A save", share(save)],
  ].map(([work, measured]) => ({ work: `${work}: the cases alone`, measured, target: "none", met: true }));
}

async function clocked(work: () => Promise<unknown>) {
  const started = performance.now();
  await work();
  return { ms: performance.now() - started };
}

/** Hands `work` a function that runs all the cases on one source. */
async function useRunner(runs, brief: boolean, work) {
  const { command, args } = nodeChild(SETUP.driver, brief);
  const child = spawn(command, args, { detached: process.platform !== "win32" });
  const lines = on(createInterface({ input: child.stdout }), "line", { close: ["close"] });
  const ask = async (request: string, answer: string) => {
    child.stdin.write(`${request}\n`);
    let line = "";
    do [line] = (await lines.next()).value;
    while (line.startsWith('{"type":"helper"'));
    if (!line.startsWith(`{"type":"${answer}"`)) throw new Error(`The runner answered ${line.slice(0, 200)}`);
  };

  let sent = "first";
  try {
    return await work(async (text: string) => {
      await ask(JSON.stringify({ type: "load", setup: SETUP, files: [{ path: SETUP.entry, text }] }), "loaded");
      for (const run of runs) await ask(run[sent], "ran");
      sent = "later";
    });
  } finally {
    child.stdin.end();
    await once(child, "exit");
  }
}
