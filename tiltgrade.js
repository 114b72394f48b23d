// `node tiltgrade.js ARGS` is the command in a checkout. It first installs and builds whatever is missing or out of date.
import "./scripts/setup.js";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { holdNewestBuild } from "./scripts/builds.js";

await import(pathToFileURL(join(holdNewestBuild(), "dist", "cli.js")).href);
