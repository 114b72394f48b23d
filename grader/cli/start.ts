#!/usr/bin/env node
// `dist/cli.js`. It starts the command, which is `main.ts` bundled, from cached bytecode where there is some.
import { DEFAULT_RUNNER } from "../../exercises/default-runner.js";
import { requireSuitableNode } from "../common/node-version.js";
import { packagePath } from "../common/package.js";
import { bytecodeFile } from "../files/cache-folder.js";
import { nodeChild, startChild } from "../runners/launch.js";
import { EXIT } from "./exit-codes.js";

requireSuitableNode();

const [command = "", ...rest] = process.argv.slice(2);

// What looks like the grading of one TypeScript submission has its runner started first. A wrong guess costs only time.
const mayNeedRunner = command === "grade" && !rest.some((word) => /^--(watch|exercise|help)|\.java$/.test(word));
const launch = nodeChild(DEFAULT_RUNNER, true);
const headStart = mayNeedRunner ? { launch, child: startChild(launch) } : undefined;

// Bytecode holds only the functions that have run, so each command has its own, from a run in which it did its work.
const doesWork = /^[a-z]+$/.test(command) && !rest.some((word) => ["--help", "-h", "--version"].includes(word));
// Imported only now, since the runner should not wait for the modules of Node that this needs.
void import("../files/cached-script.js").then(({ CachedScript }) => {
  const script = new CachedScript(packagePath("dist", "command.cjs"), doesWork ? bytecodeFile(command) : undefined);
  const { main, kindOfRun } = script.run<typeof import("./main.js")>();
  // All is written by then. Left to end by itself, Node would first take its heap apart.
  process.once("beforeExit", () => process.exit());
  process.once("exit", (code) => code < EXIT.usage && script.keep(kindOfRun()));
  return main(headStart);
});
