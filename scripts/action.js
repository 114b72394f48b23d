// The GitHub Action starts here. GitHub downloads this repository unbuilt, so the first use in a job builds it.
// That happens in the action's own folder, from its own lock file: nothing of the pull request is installed.
import { existsSync } from "node:fs";

const program = new URL("../dist/action.js", import.meta.url);
if (!existsSync(program)) await import("./setup.js");
await import(program.href);
