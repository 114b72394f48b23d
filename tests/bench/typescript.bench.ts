import { join } from "node:path";
import { classFiles } from "./classes.js";
import {
  medianMs,
  msEachTwoAtATime,
  ROOT,
  type Row,
  scratch,
  seconds,
  sized,
  tiltgrade,
  timedBatch,
  times,
} from "./harness.js";
import { runVitestOnce } from "./vitest-baseline.js";

/** Every run of the baseline does the same work, so it is timed on this many and multiplied. */
const BASELINE_RUNS = 30;

export async function measure(): Promise<Row[]> {
  await runVitestOnce();
  const msEach = await msEachTwoAtATime(sized(BASELINE_RUNS), runVitestOnce);
  const small = await gradeDistinct(sized(200));
  const large = await gradeDistinct(sized(500));
  const looping = await gradeDistinct(sized(500), { loops: true });
  return [
    against(small, msEach, 4),
    against(large, msEach, 8),
    {
      work: `${looping.rows.length} submissions, a tenth of them endless`,
      measured: `${seconds(looping.ms)} against ${seconds(large.ms)}: ${times(looping.ms / large.ms)} the time`,
      target: "1.5x or less",
      met: looping.ms <= 1.5 * large.ms,
    },
    await oneCold(),
  ];
}

async function gradeDistinct(count: number, options = {}) {
  const batch = await timedBatch(scratch(classFiles(count, options)));
  const right = batch.rows.filter(({ score }) => score === 640).length;
  const meant = Array.from({ length: count }, (_, index) => index).filter((index) => index % 5 < 3).length;
  if (right !== meant) throw new Error(`${right} submissions got full marks, but ${meant} are right.`);
  return batch;
}

function against({ rows, ms, peakMb }, msEach: number, target: number): Row {
  const baseline = msEach * rows.length;
  return {
    work: `${rows.length} TypeScript submissions, two jobs`,
    measured: `${seconds(ms)} against ${seconds(baseline)}: ${times(baseline / ms)} as fast, ${Math.round(peakMb)} MB`,
    target: `${target}x, within 1 GB`,
    met: baseline / ms >= target && peakMb < 1024,
  };
}

async function oneCold(): Promise<Row> {
  const wrong = join(ROOT, "fixtures", "examples", "tilt.merges-twice.ts");
  const ours = await medianMs(7, () => tiltgrade(["grade", wrong, "--out", scratch()]));
  const baseline = await medianMs(7, runVitestOnce);
  return {
    work: "One wrong TypeScript submission, cold",
    measured: `${seconds(ours)} against ${seconds(baseline)}: ${times(ours / baseline)} the time`,
    target: "1.25x or less",
    met: ours <= 1.25 * baseline,
  };
}
