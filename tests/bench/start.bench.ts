// One submission, graded by a command that has to start first.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { CLI, inTurns, ROOT, type Row, scratch, seconds, sized, timed, times } from "./harness.js";
import { runVitestOnce } from "./vitest-baseline.js";

const WRONG = join(ROOT, "fixtures", "examples", "tilt.merges-twice.ts");

const grade = (cli: string) => timed(process.execPath, [cli, "grade", WRONG, "--out", scratch()]);

/** `npm run bench` says where npm's own script is, which spares a shell on Windows. */
const npm = (args: string[], options = {}) =>
  timed(process.execPath, [String(process.env.npm_execpath), ...args], options);

export function cold() {
  return compare("One wrong TypeScript submission, cold", () => grade(CLI), runVitestOnce, 0.8);
}

export async function installed() {
  const cwd = scratch({ "package.json": "{}" });
  await npm(["pack", "--ignore-scripts", "--pack-destination", cwd]);
  const tarball = `./${readdirSync(cwd).find((name) => name.endsWith(".tgz"))}`;
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: process.env.BENCH_CERTIFICATES };
  await npm(["install", tarball, "--ignore-scripts", "--prefer-offline", "--no-audit"], { cwd, env });
  const cli = join(cwd, "node_modules", "tiltgrade", "dist", "cli.js");
  return compare("One wrong TypeScript submission, cold, installed", () => grade(cli), runVitestOnce, 0.8);
}

export function npmStart() {
  const ours = () => npm(["start", "--", "grade", WRONG, "--out", scratch()]);
  return compare("`npm start -- grade`, against the bare command", ours, () => grade(CLI), 1.5);
}

async function compare(work: string, ours, other, target: number): Promise<Row> {
  const [ms, baseline] = await inTurns(sized(31, 11), ours, other);
  return {
    work,
    measured: `${seconds(ms)} against ${seconds(baseline)}: ${times(ms / baseline)} the time`,
    target: `${target}x or less`,
    met: ms <= target * baseline,
  };
}
