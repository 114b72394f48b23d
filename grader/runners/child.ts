// The program of every child that Node runs: `node child.cjs WORKER BYTECODE`. The work is done on a second thread,
// which can have a large stack on every system, and which leaves this one free to notice that the parent has gone.
import { dirname, join } from "node:path";
import { Worker } from "node:worker_threads";
import { onEachLine } from "./lines.js";

function die(): void {
  // The whole process group, so that the compiler's process goes too.
  process.kill(process.platform === "win32" ? process.pid : -process.pid, "SIGKILL");
}

const [, program, path, bytecode, ...argv] = process.argv;
const worker = new Worker(join(dirname(program), "thread.cjs"), {
  workerData: { path, bytecode: bytecode || undefined },
  argv,
  resourceLimits: { stackSizeMb: 64, maxOldGenerationSizeMb: 256 },
  // Otherwise Node would open this process's streams first, and start the thread that much later.
  stdout: true,
  stderr: true,
});
worker.stderr.pipe(process.stderr);
worker.on("message", (line: string) => process.stdout.write(`${line}\n`));
worker.on("error", (error) => process.stderr.write(String(error), die));
process.stdout.on("error", die);

onEachLine(process.stdin, (line) => worker.postMessage(line.toString()));
process.stdin.on("end", die).on("error", die);
