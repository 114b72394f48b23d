// Whole classes in TypeScript, against one vitest process a submission.
import { gradeClass, plainClass } from "./classes.js";
import { besideBaseline, type Row, seconds, times } from "./harness.js";
import { runVitestOnce } from "./vitest-baseline.js";

export function typescriptClass(count: number, target: number) {
  return againstVitest("TypeScript submissions", () => plainClass(count), target);
}

export function dequeClass(count: number) {
  return againstVitest("submissions to deque", () => gradeClass(count, { exercise: "deque" }), 5);
}

async function againstVitest(what: string, grade: () => ReturnType<typeof gradeClass>, target: number): Promise<Row> {
  const [{ rows, ms, peakMb }, msEach] = await besideBaseline(grade, runVitestOnce);
  const baseline = msEach * rows.length;
  return {
    work: `${rows.length} ${what}, two jobs`,
    measured: `${seconds(ms)} against ${seconds(baseline)}: ${times(baseline / ms)} as fast, ${Math.round(peakMb)} MB`,
    target: `${target}x, within 1 GB`,
    met: baseline / ms >= target && peakMb < 1024,
  };
}

export async function endless(count: number): Promise<Row> {
  const plain = await plainClass(count);
  const looping = await gradeClass(count, { loops: true });
  return {
    work: `${count} submissions, a tenth of them endless`,
    measured: `${seconds(looping.ms)} against ${seconds(plain.ms)}: ${times(looping.ms / plain.ms)} the time`,
    target: "1.5x or less",
    met: looping.ms <= 1.5 * plain.ms,
  };
}
