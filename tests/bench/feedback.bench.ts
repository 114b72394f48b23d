import { judgeTask } from "../../grader/judge/judge.js";
import { Runners } from "../../grader/runners/runners.js";
import { EXAMPLES, SETUP, suiteOf } from "../support/exercise.js";
import { type Row, seconds, sized, tiltgrade, times } from "./harness.js";

/** Warm, and without the type check and the reports: any fixed cost would only flatter the ratio. */
export async function explaining(): Promise<Row> {
  const { tasks } = await suiteOf(undefined, "tiltgrade");
  const runners = new Runners(1);
  const time = async (submission, explain: boolean) => {
    const started = performance.now();
    const judgeAll = async (run) => {
      for (const task of tasks) await judgeTask(task, { run, explain });
    };
    await runners.use(submission, SETUP, judgeAll, { inspect: false });
    return performance.now() - started;
  };

  const timings = EXAMPLES.wrong.map((example) => ({ ...example, bare: Infinity, explained: Infinity }));
  try {
    // The least of several rounds is the one that the machine disturbed least.
    for (let round = 0; round < sized(7, 2); round++) {
      for (const timing of timings) {
        timing.bare = Math.min(timing.bare, await time(timing.submission, false));
        timing.explained = Math.min(timing.explained, await time(timing.submission, true));
      }
    }
  } finally {
    await runners.close();
  }

  const mean = (key: string) => timings.reduce((sum, timing) => sum + timing[key], 0) / timings.length;
  const [explained, bare] = [mean("explained"), mean("bare")];
  const worst = Math.max(...timings.map((timing) => timing.explained / timing.bare));
  return {
    work: `Shrinking and naming, mean of ${timings.length} wrong examples`,
    measured: `${explained.toFixed(0)} ms against ${bare.toFixed(0)} ms for the points alone: ${times(explained / bare)} the time, ${times(worst)} at worst`,
    target: "2x or less",
    met: explained <= 2 * bare,
  };
}

export async function checking(): Promise<Row> {
  const { ms, stdout } = await tiltgrade(["check", "--jobs", "2"]);
  return {
    work: `tiltgrade check with ${/Of (\d+) mutants/.exec(stdout)?.[1]} mutants, two jobs`,
    measured: seconds(ms),
    target: "under 30 s",
    met: ms < 30_000,
  };
}
