import type { StartWorker } from "../tasks/messages.js";

/** Runs your code beside the page, so that an endless loop cannot freeze it. */
export const inWebWorker: StartWorker = (code, onReply) => {
  const address = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
  const worker = new Worker(address);
  worker.addEventListener("message", ({ data }) => onReply(data));
  worker.addEventListener("error", () => onReply({ kind: "ended" }));
  return {
    send: (question) => worker.postMessage(question),
    stop() {
      worker.terminate();
      URL.revokeObjectURL(address);
    },
  };
};
