// The least that a class could cost: runners that run each case once, and nothing else. There is no type check, and no
// reply is read, so nothing is judged, explained or reported. This row has no target.
import { on, once } from "node:events";
import { createInterface } from "node:readline";
import { ordersOf } from "../../grader/judge/judge.js";
import { nodeChild, startChild } from "../../grader/runners/launch.js";
import { SETUP, suiteOf } from "../support/exercise.js";
import { distinctSources } from "./classes.js";
import { besideBaseline, type Row, seconds, times } from "./harness.js";
import { runVitestOnce } from "./vitest-baseline.js";

export async function floor(count: number): Promise<Row> {
  const { tasks } = await suiteOf(undefined, "tiltgrade");
  const runs = tasks.flatMap(ordersOf).map(({ task, key, sets }) => {
    const request = { type: "run", task, key };
    return { first: JSON.stringify({ ...request, sets }), later: JSON.stringify(request) };
  });
  const sources = distinctSources(count);
  const [ms, msEach] = await besideBaseline(async () => {
    const started = performance.now();
    await Promise.all([workOff(sources, runs), workOff(sources, runs)]);
    return performance.now() - started;
  }, runVitestOnce);

  const baseline = msEach * count;
  return {
    work: `${count} TypeScript submissions: the cases alone`,
    measured: `${seconds(ms)} against ${seconds(baseline)}: ${times(baseline / ms)} as fast`,
    target: "none",
    met: true,
  };
}

/** One runner takes sources until none is left, and runs all the cases on each. */
async function workOff(sources: string[], runs) {
  const child = startChild(nodeChild(SETUP.driver));
  const lines = on(createInterface({ input: child.stdout }), "line", { close: ["close"] });
  const ask = async (request: string, answer: string) => {
    child.stdin.write(`${request}\n`);
    let line = "";
    do [line] = (await lines.next()).value;
    while (line.startsWith('{"type":"helper"'));
    if (!line.startsWith(`{"type":"${answer}"`)) throw new Error(`The runner answered ${line.slice(0, 200)}`);
  };

  try {
    for (let sent = "first"; sources.length > 0; sent = "later") {
      const files = [{ path: SETUP.entry, text: sources.shift() }];
      await ask(JSON.stringify({ type: "load", setup: SETUP, files }), "loaded");
      for (const run of runs) await ask(run[sent], "ran");
    }
  } finally {
    child.stdin.end();
    await once(child, "exit");
  }
}
