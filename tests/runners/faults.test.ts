// Real faults, done to a real `tiltgrade grade` while it runs a submission.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { submissionOf } from "../../grader/exercise/examples.js";
import { Runners } from "../../grader/runners/runners.js";
import { readStored, runCli, startCli, statusesOf, tempFolder } from "../support/cli.js";
import { SETUP, suiteOf } from "../support/exercise.js";
import { CAN_LIST_PROCESSES, processesBelow, until, untilGone } from "../support/processes.js";
import { MERGES_TWICE, REFERENCE, startingWith } from "../support/sources.js";

const busyFor = (steps: string) => `Array.prototype.indexOf.call({ length: ${steps} }, 1);`;
/** Right, but each task takes a good part of a second to load. */
const SLOW = `${REFERENCE}\n${busyFor("2e7")}`;
const STUCK = startingWith("emptySpaceExists", busyFor("2 ** 53 - 1"));

function startGrading(source: string) {
  const folder = tempFolder({ "model.ts": source });
  const out = tempFolder();
  const args = ["grade", folder, "--out", out];
  const run = startCli(args);
  const find = (name: string, cpuMs = 0) =>
    processesBelow(run.child.pid).find((each) => each.command.includes(name) && each.cpuMs >= cpuMs);
  return {
    ...run,
    folder,
    out,
    args,
    find,
    busyRunner: () => until("a busy runner", () => find("2048-runner", 600)),
    result: () => readStored(join(out, "result.json"), "result"),
  };
}

/** It may have ended since it was found. */
function killIfThere(found?: { pid: number }) {
  try {
    if (found) process.kill(found.pid, "SIGKILL");
  } catch (error) {
    if (error.code !== "ESRCH") throw error;
  }
}

describe.skipIf(!CAN_LIST_PROCESSES).concurrent("a fault of the machine", () => {
  test.each(["SIGKILL", "SIGSTOP"])("%s to a runner in the middle of a submission costs no points", async (signal) => {
    const grading = startGrading(SLOW);
    const runner = await grading.busyRunner();
    const children = processesBelow(grading.child.pid);
    process.kill(runner.pid, signal);
    expect([(await grading.done).code, grading.result().score]).toEqual([0, 640]);
    await untilGone(children);
  });

  test("a runner that dies every time is the grader's error, with no score", async () => {
    const grading = startGrading(SLOW);
    await until("the grader to give up", () => {
      killIfThere(grading.find("2048-runner"));
      return grading.child.exitCode !== null;
    });
    const { code, stdout } = await grading.done;
    expect([code, grading.result().score]).toEqual([3, null]);
    expect(statusesOf(grading.result())).toEqual(Array(4).fill("grader-error"));
    expect(stdout.replace(/\s+/g, " ")).toContain("no fault of the submission");
  });

  test("a type check that dies every time loses only its warnings", async () => {
    const grading = startGrading(`${REFERENCE}\nconst text: string = 1;`);
    await until("the grader to finish", () => {
      killIfThere(grading.find("typescript-checker"));
      return grading.child.exitCode !== null;
    });
    expect([(await grading.done).code, grading.result().score]).toEqual([0, 640]);
  });

  test.each(["SIGKILL", "SIGINT", "SIGTERM"])(
    "%s to the grader leaves no process and no half result",
    async (signal) => {
      const grading = startGrading(STUCK);
      await grading.busyRunner();
      const children = processesBelow(grading.child.pid);
      grading.child.kill(signal);
      expect((await grading.done).code).not.toBe(0);
      await untilGone(children);
      expect(readdirSync(grading.out)).toEqual([]);

      const next = await runCli(["grade", tempFolder({ "model.ts": REFERENCE }), "--out", grading.out]);
      expect([next.code, grading.result().score]).toEqual([0, 640]);
    },
  );
});

test("a reply that is larger than any pipe's buffer arrives whole", async () => {
  const { rules, checks } = (await suiteOf(undefined, null)).tasks[3];
  const sets = [Array(10_000).fill(rules.questionOf(checks[0].cases[0]))];
  const runners = new Runners(1);
  const submission = submissionOf("right", REFERENCE, SETUP.entry);
  const [answer] = await runners
    .use(submission, SETUP, (run) => run({ task: "tilt", rules, sets }), { inspect: false })
    .finally(() => runners.close());
  expect(answer.sets?.[0]).toHaveLength(10_000);
});

test("standard output that closes early loses nothing", async () => {
  const grading = startGrading(MERGES_TWICE);
  grading.child.stdout.destroy();
  expect(await grading.done).toMatchObject({ code: 0, stderr: "" });
  expect(grading.result().score).toBeLessThan(640);
  expect(existsSync(join(grading.out, "report.html"))).toBe(true);
});
