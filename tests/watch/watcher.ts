import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { readStored, startCli, tempFolder } from "../support/cli.js";

const WAITING = /Graded at .*\n/;

/** Runs `grade --watch` for the length of a test. */
export function startWatching(path: string, args: string[] = [], out = tempFolder()) {
  const { child, output, done } = startCli(["grade", path, "--watch", "--out", out, ...args]);
  onTestFinished(async () => {
    child.kill();
    await done;
  });
  const screens = () => output.stdout.split(WAITING).slice(0, -1);
  let read = 0;
  return {
    child,
    output,
    done,
    screens,
    stored: () => readStored(join(out, "result.json"), "result"),
    /** The next result that is shown. */
    async next() {
      await eventually(() => expect(screens().length, output.stdout + output.stderr).toBeGreaterThan(read));
      return screens()[read++];
    },
  };
}

export function eventually(holds: () => void) {
  return vi.waitFor(holds, { timeout: 120_000, interval: 10 });
}
