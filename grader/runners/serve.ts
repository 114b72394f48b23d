import { parentPort } from "node:worker_threads";
import { messageOf } from "../common/errors.js";
import type { Helper, Reply, Request } from "./protocol.js";

export function send(message: Reply | Helper): void {
  parentPort?.postMessage(JSON.stringify(message));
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
