// The worker that compiles and runs TypeScript submissions.
import type { ChildProcess } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { send, serve, tuneForBriefRun } from "../serve.js";
import { type Compilation, compile } from "./compile.js";
import { Sandbox } from "./sandbox.js";

// esbuild works in a process of its own, which the watchdog has to know of.
subscribe("child_process", (message) => {
  const child = (message as { process: ChildProcess }).process;
  child.once("spawn", () => child.pid && send({ type: "helper", pid: child.pid }));
});

tuneForBriefRun();
const sandbox = new Sandbox();
let current: Compilation | undefined;

serve(async (request) => {
  if (request.type === "load") {
    [current] = await Promise.all([compile(request.files), sandbox.forgetSubmission()]);
    return { type: "loaded", stubs: [], warnings: current.warnings };
  }
  if (request.type !== "run") throw new Error("it was asked to check types");
  if (current === undefined) throw new Error("it was asked to run before anything was loaded");
  sandbox.remember(request);
  if (current.fatal) return { type: "unavailable", status: "compile-error", error: current.fatal };
  return sandbox.run(current.program, request);
});
