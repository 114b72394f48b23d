// `npm start` grades the example class; `npm start -- ARGS` runs `tiltgrade ARGS`.
import { fileURLToPath } from "node:url";

// npm moves to the project's root, but paths on the command line are meant from where the user stands.
process.chdir(process.env.INIT_CWD ?? process.cwd());
if (process.argv.length === 2) {
  process.argv.push("batch", fileURLToPath(new URL("../fixtures/examples", import.meta.url)));
}
await import("../tiltgrade.js");
