// What a worker does that compiles and runs TypeScript submissions.

import type { ChildProcess } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import type { Setup } from "../protocol.js";
import { IS_BRIEF, send, serve, tuneForBriefRun } from "../serve.js";
import { type Compilation, compile } from "./compile.js";
import type { Driver } from "./driver.js";
import type { Program } from "./program.js";
import { Sandbox } from "./sandbox.js";
import { transpile } from "./transpile.js";

/** Makes this thread a runner with one binding's driver. */
export function serveTypeScript(driver: Driver): void {
  // esbuild works in a process of its own, which the watchdog has to know of.
  subscribe("child_process", (message) => {
    const child = (message as { process: ChildProcess }).process;
    child.once("spawn", () => child.pid && send({ type: "helper", pid: child.pid }));
  });

  // esbuild's process starts with its first job, and can do so while the sandbox boots.
  transpile("", "empty.ts").catch(() => undefined);
  tuneForBriefRun();
  const sandbox = new Sandbox(driver);
  let current: (Compilation & { setup: Setup }) | undefined;

  serve(async (request) => {
    if (request.type === "load") {
      const { files, setup } = request;
      const [compiled] = await Promise.all([compile(files, setup, driver), sandbox.forgetSubmission()]);
      current = { ...compiled, setup };
      return { type: "loaded", stubs: [], warnings: current.warnings };
    }
    if (request.type !== "run") throw new Error("it was asked to check types");
    const subject = current?.setup.subjects.find(({ task }) => task === request.task);
    if (current === undefined || subject === undefined)
      throw new Error("it was asked to run a task that is not loaded");
    sandbox.remember(request);
    if (current.fatal) return { type: "unavailable", status: "compile-error", error: current.fatal };
    const { program, setup } = current;
    const reply = await sandbox.run(program, subject, request);
    // The grader takes a while to judge the last task, and will then ask for lines if anything is wrong.
    if (IS_BRIEF && request.key !== undefined && subject === setup.subjects.at(-1) && isSmall(program))
      setImmediate(() => sandbox.trailedCopyOf(program));
    return reply;
  });
}

/** Work that is done unasked is charged to the next request, so it must be too little to decide a timeout. */
function isSmall({ files }: Program): boolean {
  return files.reduce((length, { code }) => length + code.length, 0) <= 30_000;
}
