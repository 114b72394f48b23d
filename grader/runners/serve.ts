import { setFlagsFromString } from "node:v8";
import { parentPort } from "node:worker_threads";
import { messageOf } from "../common/errors.js";
import { BRIEF, type Helper, type Reply, type Request } from "./protocol.js";

/** This worker will see one submission only. */
export const IS_BRIEF = process.argv.includes(BRIEF);

const LARGE_BUDGET = "--wasm-tiering-budget=2000000000";

export function send(message: Reply | Helper): void {
  parentPort?.postMessage(JSON.stringify(message));
}

/**
 * For one submission, V8's optimising compilers and early garbage collection cost more than they save, so they are held back.
 * Call it once the modules have loaded: any flag makes V8 refuse the compiled code that it has kept of them.
 */
export function tuneForBriefRun(): void {
  if (!IS_BRIEF) return;
  for (const flag of ["--no-opt", "--no-incremental-marking", "--wasm-lazy-validation", LARGE_BUDGET])
    setFlagsFromString(flag);
}

/**
 * Runs QuickJS for the first time, which is when V8 compiles its interpreter.
 *
 * V8 optimises a function once its loops have used up a budget. It charges each turn by the loop's size, up to a quarter
 * of the budget as it stood when the function was compiled. The interpreter is one huge loop, and would use up any
 * budget at once. With turns made cheap, ordinary code ends first. Slow code is optimised after about a second, and so
 * is as quick as ever by the time that the watchdog matters.
 */
export function firstInterpret<T>(work: () => T): T {
  if (!IS_BRIEF) return work();
  setFlagsFromString("--wasm-tiering-budget=64");
  try {
    return work();
  } finally {
    setFlagsFromString(LARGE_BUDGET);
  }
}

/** Answers the requests that `child.ts` passes to this thread. */
export function serve(answer: (request: Request) => Reply | Promise<Reply>): void {
  parentPort?.on("message", async (line: string) => {
    try {
      send(await answer(JSON.parse(line)));
    } catch (error) {
      send({ type: "fault", message: messageOf(error) });
    }
  });
}
