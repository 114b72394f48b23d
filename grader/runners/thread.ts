// What `child.ts` starts its second thread with. It runs a worker, from the bytecode of an earlier run where there is some.
import { workerData } from "node:worker_threads";
import { CachedScript } from "../files/cached-script.js";

const { path, bytecode }: { path: string; bytecode?: string } = workerData;
new CachedScript(path, bytecode, { whole: true }).run();
