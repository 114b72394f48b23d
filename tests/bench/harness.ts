// What every benchmark uses.
import { spawn } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import pLimit from "p-limit";

/** `scripts/bench.js` starts the benchmarks in the project's root. */
export const ROOT = process.cwd();
export const CLI = join(ROOT, "dist", "cli.js");

/** One line of the table. */
export interface Row {
  work: string;
  /** The figures, with their baseline. */
  measured: string;
  target: string;
  met: boolean;
}

export interface Timing {
  ms: number;
  /** The most that the process and all below it held at one time; 0 where that cannot be read. */
  peakMb: number;
  stdout: string;
}

/** A number of submissions or of repeats, and what it is in a short run. BENCH_SCALE=0.02 tries a benchmark itself. */
export function sized(count: number, inShortRun = count) {
  const wanted = process.env.BENCH_SHORT ? inShortRun : count;
  return Math.max(2, Math.round(wanted * Number(process.env.BENCH_SCALE ?? 1)));
}

/** A new folder with these files. All are removed when the benchmarks end. */
export function scratch(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(String(process.env.BENCH_FOLDER), "b-"));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** Runs a program to its end, which has to be one of `codes`. */
export function timed(
  command: string,
  args: string[],
  { cwd = ROOT, codes = [0], memory = false, env = process.env } = {},
) {
  return new Promise<Timing>((resolve, reject) => {
    const started = performance.now();
    const child = spawn(command, args, { cwd, env, stdio: ["ignore", "pipe", "pipe"] });
    const output = { stdout: "", stderr: "" };
    child.stdout.on("data", (text) => (output.stdout += text));
    child.stderr.on("data", (text) => (output.stderr += text));

    let peakMb = 0;
    const sampler = memory
      ? setInterval(() => (peakMb = Math.max(peakMb, residentMb(Number(child.pid)))), 200)
      : undefined;
    child.on("error", reject).on("close", (code) => {
      clearInterval(sampler);
      if (codes.includes(code ?? -1)) resolve({ ms: performance.now() - started, peakMb, stdout: output.stdout });
      else reject(new Error(`${command} ${args.join(" ")} ended with ${code}:\n${output.stdout}${output.stderr}`));
    });
  });
}

export function tiltgrade(args: string[], options = {}) {
  return timed(process.execPath, [CLI, ...args], options);
}

/** Grades a class with two jobs, into a new folder unless one is given. */
export async function timedBatch(path: string, args: string[] = [], out = scratch()) {
  const timing = await tiltgrade(["batch", path, "--out", out, "--jobs", "2", ...args], { memory: true });
  return { ...timing, out, rows: JSON.parse(readFileSync(join(out, "results.json"), "utf8")).submissions };
}

/**
 * Does the work, and gives the time of one run of the baseline when those are done two at a time. Every such run does
 * nearly the same, so a few are timed: half before the work and half after it, since a machine's speed drifts.
 */
export async function besideBaseline<T>(work: () => Promise<T>, baseline: (index: number) => Promise<unknown>) {
  const runs = Array.from({ length: 2 * sized(8, 4) }, (_, index) => index);
  const msEach = async () => {
    const started = performance.now();
    await pLimit(2).map(runs, baseline);
    return (performance.now() - started) / runs.length;
  };
  await baseline(0);
  const before = await msEach();
  const done = await work();
  return [done, (before + (await msEach())) / 2] as const;
}

/** The median of each. They take turns, so that a change in the machine's load touches both. */
export async function inTurns(
  count: number,
  ours: () => Promise<{ ms: number }>,
  baseline: () => Promise<{ ms: number }>,
) {
  const others: { ms: number }[] = [];
  const ms = await medianMs(count, async () => {
    others.push(await baseline());
    return ours();
  });
  return [ms, await medianMs(count, async () => others.pop())];
}

export async function medianMs(times: number, work: () => Promise<{ ms: number }>) {
  const all: number[] = [];
  while (all.length < times) all.push((await work()).ms);
  return all.sort((a, b) => a - b)[Math.floor(times / 2)];
}

export const seconds = (ms: number) => `${(ms / 1000).toFixed(ms < 10_000 ? 2 : 1)} s`;
export const times = (ratio: number) => `${ratio.toFixed(ratio < 3 ? 2 : 1)}x`;

function residentMb(pid: number): number {
  try {
    const kb = Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1] ?? 0);
    const lists = readdirSync(`/proc/${pid}/task`).map((task) => `/proc/${pid}/task/${task}/children`);
    const children = lists.filter(existsSync).flatMap((list) => readFileSync(list, "utf8").split(" ").filter(Boolean));
    return children.reduce((sum, child) => sum + residentMb(Number(child)), kb / 1024);
  } catch {
    // It has just ended, or this is not Linux.
    return 0;
  }
}
