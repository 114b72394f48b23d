import { setFlagsFromString } from "node:v8";
import { parentPort } from "node:worker_threads";
import { messageOf } from "../common/errors.js";
import { BRIEF, type Helper, type Reply, type Request } from "./protocol.js";

export function send(message: Reply | Helper): void {
  parentPort?.postMessage(JSON.stringify(message));
}

/**
 * For one submission, V8's optimising compilers cost more than they save, so they are held back.
 * Call it once the modules have loaded: any flag makes V8 refuse the compiled code that it has kept of them.
 */
export function tuneForBriefRun(): void {
  if (!process.argv.includes(BRIEF)) return;
  setFlagsFromString("--no-opt");
  // Slow code still reaches this, and so is as quick as ever by the time that the watchdog matters.
  setFlagsFromString("--wasm-tiering-budget=1000000000");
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
