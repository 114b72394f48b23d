// `npm start` grades the example class; `npm start -- ARGS` runs `tiltgrade ARGS`.
import "./setup.js";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { holdNewestBuild } from "./builds.js";

// npm moves to the project's root, but paths on the command line are meant from where the user stands.
process.chdir(process.env.INIT_CWD ?? process.cwd());
if (process.argv.length === 2) {
  process.argv.push("batch", fileURLToPath(new URL("../fixtures/examples", import.meta.url)));
}
await import(pathToFileURL(join(holdNewestBuild(), "dist", "cli.js")).href);
