import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLI, tempFolder } from "../support/cli.js";
import { until } from "../support/processes.js";
import { findProgram } from "../support/programs.js";
import { RIGHT } from "./support.js";

const program = findProgram("tmux");

test.skipIf(!program)("on a terminal, a batch ends with its summary and no trace of the progress bar", async () => {
  const folder = tempFolder({ "class/ana.ts": RIGHT });
  const tmux = (...args: string[]) =>
    execFileSync(String(program), ["-S", join(folder, "tmux"), "-f", "/dev/null", ...args], { encoding: "utf8" });
  const script = '"$@"; echo "exit $?"; read line';
  tmux("new", "-d", "-c", folder, "sh", "-c", script, "sh", process.execPath, CLI, "batch", "class");
  try {
    const screen = await until("the batch to end", () => /.*exit \d+/s.exec(tmux("capture-pane", "-p"))?.[0]);
    expect(screen).toMatch(/^ +640\/640 {2}ana\.ts\n.*exit 0$/s);
  } finally {
    tmux("kill-server");
  }
});
