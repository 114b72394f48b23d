import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { courseConfig, example, put, SECRETS } from "../handout/student.js";
import { gradePath, runCli, tempFolder } from "../support/cli.js";
import { CAN_LIST_PROCESSES, processesBelow, untilGone } from "../support/processes.js";
import { edited, MERGES_TWICE, REFERENCE, SKELETON, startingWith } from "../support/sources.js";
import { eventually, startWatching } from "./watcher.js";

/** No step of it is counted, so only the watchdog or a cancellation ends it. */
const HANGS = startingWith("tilt", "Array.prototype.indexOf.call({ length: 2 ** 53 - 1 }, 1);");

test("each way of saving gives a new result, with what got better or worse", async () => {
  const folder = tempFolder({ "src/model.ts": SKELETON });
  const model = join(folder, "src", "model.ts");
  const watcher = startWatching(folder);
  expect(await watcher.next()).toContain(": 0/640");

  writeFileSync(model, REFERENCE);
  expect(await watcher.next()).toMatch(/From 0 to 640\/640 \(\+640\).*Better: tilt, now passing all \d+ checks/s);

  writeFileSync(`${model}.new`, example("tilt.perspective-not-reset"));
  renameSync(`${model}.new`, model);
  const worse = await watcher.next();
  expect(worse).toMatch(/From 640 to \d+\/640 \(-\d+\)\n {2}Worse: +tilt, now failing "/);
  expect(worse).not.toContain("Better");

  renameSync(model, `${model}~`);
  writeFileSync(model, example("maxTileExists.misses-cells"));
  expect(await watcher.next()).toMatch(/Better: tilt.*Worse: +maxTileExists/s);

  writeFileSync(model, `${example("maxTileExists.misses-cells")}\n// A comment.`);
  expect(await watcher.next()).toMatch(/Still \d+\/640/);
  expect(watcher.stored()).toEqual((await gradePath(folder)).result);
  expect(watcher.screens()).toHaveLength(5);
});

test("a helper that comes later, and a folder that is deleted and made again, are both noticed", async () => {
  const model = `import { TOP } from "./util/top.js";\n${edited("=== MAX_PIECE", "=== TOP")}`;
  const folder = join(tempFolder({ "work/model.ts": model }), "work");
  const watcher = startWatching(join(folder, "model.ts"));
  expect(await watcher.next()).toContain("no such file");

  put(folder, { "util/top.ts": "export const TOP = 2048;" });
  expect(await watcher.next()).toContain(": 640/640");
  put(folder, { "util/top.ts": "export const TOP = 1024;" });
  expect(await watcher.next()).toMatch(/Worse: +maxTileExists/);

  rmSync(folder, { recursive: true });
  expect(await watcher.next()).toContain("Nothing was graded");
  put(folder, { "model.ts": REFERENCE });
  expect(await watcher.next()).toContain(": 640/640");
});

test("an endless loop is shown, and a run that hangs is cancelled by the next save", async () => {
  const folder = tempFolder({ "model.ts": example("tilt.never-ends") });
  const watcher = startWatching(folder);
  expect(await watcher.next()).toContain("did not finish");

  watcher.output.stderr = "";
  put(folder, { "model.ts": HANGS });
  await eventually(() => expect(watcher.output.stderr).toContain("Grading"));
  put(folder, { "model.ts": REFERENCE });
  expect(await watcher.next()).toMatch(/From 300 to 640/);
  expect(watcher.stored().score).toBe(640);
});

test("the runners' warming up on the reference is never shown or stored", async () => {
  const folder = tempFolder({ "model.ts": SKELETON });
  const watcher = startWatching(folder);
  await watcher.next();
  // Long enough for the reference to be graded, on any but a very busy machine.
  await sleep(3000);
  expect([watcher.screens().length, watcher.stored().score]).toEqual([1, 0]);

  put(folder, { "model.ts": MERGES_TWICE });
  expect(await watcher.next()).toMatch(/From 0 to /);
  expect(watcher.stored()).toEqual((await gradePath(folder)).result);
});

test("after a burst of saves, the last one is what stays on the screen and on the disk", async () => {
  const folder = tempFolder({ "model.ts": SKELETON });
  const watcher = startWatching(folder, [], folder);
  await watcher.next();
  for (let save = 0; save < 20; save++) {
    put(folder, { "model.ts": `${MERGES_TWICE}// ${save}` });
    await sleep(save * 3);
  }
  put(folder, { "model.ts": REFERENCE });
  await eventually(() => expect(watcher.screens().at(-1)).toContain(": 640/640"));
  const shown = watcher.screens().length;
  await sleep(1200);
  expect(watcher.screens()).toHaveLength(shown);
  expect(watcher.stored().score).toBe(640);
});

test.runIf(CAN_LIST_PROCESSES)("the same workers serve each save, and Ctrl-C ends them", async () => {
  const folder = tempFolder({ "model.ts": REFERENCE });
  const watcher = startWatching(folder, ["--min-score", "640"]);
  await watcher.next();
  const workers = processesBelow(watcher.child.pid);
  put(folder, { "model.ts": MERGES_TWICE });
  await watcher.next();
  expect(workers).not.toEqual([]);
  expect(processesBelow(watcher.child.pid).map(({ pid }) => pid)).toEqual(workers.map(({ pid }) => pid));

  watcher.child.kill("SIGINT");
  expect((await watcher.done).code).toBe(1);
  await untilGone(workers);
});

test("with --format json, standard output holds only results, and nothing of a hidden check", async () => {
  const folder = tempFolder({ "model.ts": REFERENCE });
  const { output } = startWatching(folder, ["--format", "json", "--config", courseConfig()]);
  await eventually(() => expect(output.stderr).toContain("Graded at"));
  put(folder, { "model.ts": startingWith("tilt", "if (this.board.tile(1, 1) || this.board.size > 3) throw 1;") });
  await eventually(() => expect(output.stderr).toContain("Worse"));
  await eventually(() => expect(output.stdout.match(/^}$/gm)).toHaveLength(2));
  const [right, wrong] = output.stdout.split(/(?<=^})\n(?=\{)/m).map((text) => JSON.parse(text));
  expect([right.score === right.maxScore, wrong.score < wrong.maxScore]).toEqual([true, true]);
  expect(output.stdout.replace(/\s/g, "")).not.toContain(SECRETS[1]);
});

test("a report that cannot be written is told, and watching goes on", async () => {
  const [folder, out] = [tempFolder({ "model.ts": SKELETON }), tempFolder()];
  mkdirSync(join(out, "report.html"));
  const watcher = startWatching(folder, [], out);
  expect(await watcher.next()).toContain("Cannot write");
  rmSync(join(out, "report.html"), { recursive: true });
  put(folder, { "model.ts": REFERENCE });
  expect(await watcher.next()).not.toContain("Cannot write");
  expect(watcher.stored().score).toBe(640);
});

test("it ends when its reader has left", async () => {
  const watcher = startWatching(tempFolder({ "model.ts": SKELETON }));
  watcher.child.stdout.destroy();
  expect((await watcher.done).code).toBe(0);
});

test("a path that does not exist is the caller's mistake", async () => {
  const { code, stderr } = await runCli(["grade", "gone.ts", "--watch"], { cwd: tempFolder() });
  expect(code).toBe(2);
  expect(stderr).toContain("gone.ts");
});
