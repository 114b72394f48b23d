// Real faults in the middle of a real batch. After each, nothing is wrong or half-written, and the next run completes.
import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { CLI, readStored, runCli, startCli, tempFolder } from "../support/cli.js";
import { CAN_LIST_PROCESSES, processesBelow, until, untilGone } from "../support/processes.js";
import { filesBelow, RIGHT, scoresOf, WRONG } from "./support.js";

const IDS = Array.from({ length: 10 }, (_, index) => `s${index}`);
const folder = tempFolder(
  Object.fromEntries(IDS.map((id, index) => [`${id}/model.ts`, index % 3 === 2 ? WRONG : RIGHT])),
);
const command = (out: string, path = folder) => ["batch", path, "--out", out, "--jobs", "1"];
const resultsIn = (out: string) => IDS.map((id) => join(out, "submissions", id, "result.json")).filter(existsSync);
const contentsOf = (out: string) =>
  Object.fromEntries(
    filesBelow(out).flatMap((path) =>
      path === ".tiltgrade/state.json" ? [] : [[path, readFileSync(join(out, path), "latin1")]],
    ),
  );

let undisturbed: Record<string, string>;
beforeAll(async () => {
  const out = tempFolder();
  await runCli(command(out));
  undisturbed = contentsOf(out);
});

async function expectToComplete(out: string) {
  const finished = resultsIn(out).map((path) => [path, statSync(path).mtimeMs] as const);
  for (const [path] of finished) readStored(path, "result");
  expect((await runCli(command(out))).code).toBe(0);
  expect(contentsOf(out)).toEqual(undisturbed);
  for (const [path, time] of finished) expect(statSync(path).mtimeMs).toBe(time);
}

describe.skipIf(!CAN_LIST_PROCESSES)("a batch that is stopped", () => {
  async function stop(how: (pid: number, below: number[]) => void) {
    const out = tempFolder();
    const { child, done } = startCli(command(out));
    await until("a first result", () => resultsIn(out).length > 0);
    // Held still, so that it cannot finish while its children are looked for.
    child.kill("SIGSTOP");
    const below = processesBelow(child.pid);
    how(
      Number(child.pid),
      below.map(({ pid }) => pid),
    );
    child.kill("SIGCONT");
    const ended = await done;
    await untilGone(below);
    expect(resultsIn(out).length).toBeLessThan(IDS.length);
    return { out, ...ended };
  }

  test("by a kill goes on from there, and clears away what was half-written", async () => {
    const { out } = await stop((pid) => process.kill(pid, "SIGKILL"));
    writeFileSync(join(out, "return", ".s9.html.77.tmp"), "<html");
    writeFileSync(join(out, ".tiltgrade", "journal.jsonl"), '\n{"schemaVersion":1,"sa', { flag: "a" });
    await expectToComplete(out);
  });

  test("by Ctrl-C, which its children get too, says so and blames nobody", async () => {
    const { out, signal, stderr } = await stop((pid, below) => {
      for (const each of [pid, ...below]) process.kill(each, "SIGINT");
    });
    expect([signal, stderr]).toEqual(["SIGINT", expect.stringContaining("the same command goes on")]);
    await expectToComplete(out);
  });
});

test("of several runs on one folder, one writes at a time and the others are refused", async () => {
  const out = tempFolder();
  const runs = await Promise.all([1, 2, 3].map(() => runCli(command(out))));
  const refused = runs.filter(({ code }) => code !== 0);
  for (const { code, stderr } of refused) expect([code, stderr]).toEqual([2, expect.stringContaining("Another batch")]);
  // A run that came late finds the work done, so exactly one has graded.
  expect(runs.filter(({ code, stdout }) => code === 0 && !stdout.includes("10 had not changed"))).toHaveLength(1);
  expect(contentsOf(out)).toEqual(undisturbed);
});

test.skipIf(process.platform !== "linux")(
  "a disk that fills gives a clear error, and keeps what was there",
  async () => {
    // The kernel refuses to let a file grow past this limit, in the middle of a write as a full disk does.
    const out = tempFolder({ "grades.csv": "earlier", ".tiltgrade/journal.jsonl": "" });
    const largest = Math.max(...IDS.map((id) => undisturbed[`submissions/${id}/report.html`].length));
    const limited = `ulimit -f ${Math.floor((largest - 1) / 512)} && exec "$@"`;
    const { status, stderr } = spawnSync("sh", ["-c", limited, "sh", process.execPath, CLI, ...command(out)], {
      encoding: "utf8",
    });
    expect([status, stderr]).toEqual([
      3,
      expect.stringMatching(/^tiltgrade: Cannot write .* What was there is kept\./),
    ]);
    expect(readFileSync(join(out, "grades.csv"), "utf8")).toBe("earlier");
    expect(filesBelow(out).filter((path) => path.endsWith(".tmp"))).toEqual([]);
    await expectToComplete(out);
  },
);

test("a file that cannot be replaced is named, and the others are written", async () => {
  const out = tempFolder();
  mkdirSync(join(out, "grades.csv", "held"), { recursive: true });
  const { code, stderr } = await runCli(command(out));
  expect([code, stderr]).toEqual([3, expect.stringMatching(/Cannot write .*grades\.csv: .* Fix that and run again/)]);
  expect(readFileSync(join(out, "index.html"), "latin1")).toBe(undisturbed["index.html"]);
  rmSync(join(out, "grades.csv"), { recursive: true });
  await expectToComplete(out);
});

// Root can read anything, so the batch then runs without that right. Another user might not reach the checkout.
const WITHOUT_OVERRIDE = ["setpriv", "--inh-caps=-all", "--bounding-set=-dac_override,-dac_read_search"];
function runUnderPermissions(args: string[]) {
  const [program, ...rest] = [...(process.getuid?.() === 0 ? WITHOUT_OVERRIDE : []), process.execPath, CLI, ...args];
  return spawnSync(program, rest, { encoding: "utf8" });
}

const canBeShutOut = process.platform !== "win32" && runUnderPermissions(["--version"]).status === 0;
if (!canBeShutOut) process.stderr.write("SKIPPED: the test of unreadable work, which needs an ordinary Unix user.\n");

test.skipIf(!canBeShutOut)("work that cannot be read gets no score, not 0, until it can be", async () => {
  const [path, out] = [
    tempFolder({ "ana/model.ts": RIGHT, "bo/model.ts": RIGHT, "cy/src/model.ts": RIGHT }),
    tempFolder(),
  ];
  const closed = [join(path, "bo", "model.ts"), join(path, "cy", "src")];
  const run = () => {
    const { status, stderr } = runUnderPermissions(command(out, path));
    return { status, stderr, scores: scoresOf(readStored(join(out, "results.json"), "results").submissions) };
  };
  for (const each of closed) chmodSync(each, 0);
  const first = run();
  for (const each of closed) chmodSync(each, 0o755);
  expect(first).toMatchObject({ status: 3, scores: { ana: [640, 640], bo: [null, null], cy: [null, null] } });
  expect(run()).toMatchObject({ status: 0, scores: { bo: [640, 640], cy: [640, 640] } });
});
