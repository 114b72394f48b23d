import { readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { put } from "../handout/student.js";
import { ROOT, tempFolder } from "../support/cli.js";
import { CAN_LIST_PROCESSES, processesBelow, untilGone } from "../support/processes.js";
import { findProgram } from "../support/programs.js";
import { edited } from "../support/sources.js";
import { startWatching } from "./watcher.js";

const MODEL = "game2048/Model.java";
const RIGHT = readFileSync(join(ROOT, "tests", "data", "java", "right", MODEL), "utf8");
const TILT = "boolean tilt(Side side) {";

test.skipIf(!findProgram("javac"))("Java is graded on each save, by one JVM that Ctrl-C ends", async () => {
  const folder = tempFolder({ [MODEL]: RIGHT });
  const watcher = startWatching(folder);
  const save = (text: string) => {
    put(folder, { "draft.tmp": text });
    renameSync(join(folder, "draft.tmp"), join(folder, MODEL));
    return watcher.next();
  };
  const workers = () => (CAN_LIST_PROCESSES ? processesBelow(watcher.child.pid).map(({ pid }) => ({ pid })) : []);
  expect(await watcher.next()).toContain(": 640/640");

  const first = workers();
  expect(await save(edited(TILT, `${TILT} score++;`, RIGHT))).toMatch(/Worse: +tilt/);
  expect(workers()).toEqual(first);
  expect(await save(edited(TILT, `${TILT} while (side != null) {}`, RIGHT))).toContain("did not finish");
  expect(await save(RIGHT)).toMatch(/From 300 to 640.*Better: tilt/s);

  const last = workers();
  watcher.child.kill("SIGINT");
  await watcher.done;
  await untilGone(last);
});
