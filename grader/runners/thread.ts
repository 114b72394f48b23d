// `node thread.cjs WORKER BYTECODE` runs a worker on this thread, from the bytecode of an earlier run where there is some.
import { CachedScript } from "../files/cached-script.js";

const [path, bytecode] = process.argv.slice(2);
new CachedScript(path, bytecode || undefined, { whole: true }).run();
