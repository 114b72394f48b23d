// `node child.cjs WORKER BYTECODE`, for a worker that runs submissions. The work is done on a second thread,
// which can have a large stack on every system, and which leaves this one free to notice that the parent has gone.
import { dirname, join } from "node:path";
import { Worker } from "node:worker_threads";
import { die, listenToParent, tellParent } from "./parent.js";

const [, program, ...argv] = process.argv;
const worker = new Worker(join(dirname(program), "thread.cjs"), {
  argv,
  resourceLimits: { stackSizeMb: 64, maxOldGenerationSizeMb: 256 },
  // Otherwise Node would open this process's streams first, and start the thread that much later.
  stdout: true,
  stderr: true,
});
worker.stderr.pipe(process.stderr);
worker.on("message", tellParent);
worker.on("error", (error) => process.stderr.write(String(error), die));
listenToParent((line) => worker.postMessage(line));
