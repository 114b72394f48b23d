// The usual way to grade: one vitest process a submission. It is given the least work possible, 75 trivial assertions.
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { ROOT, scratch, timed } from "./harness.js";

const TRIVIAL = `import { expect, test } from "vitest";
for (let index = 0; index < 75; index++) test(\`case \${index}\`, () => expect(index).toBe(index));`;

let folder: string | undefined;

export function runVitestOnce() {
  if (folder === undefined) {
    folder = scratch({ "package.json": '{ "type": "module" }', "trivial.test.ts": TRIVIAL });
    symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"), "junction");
  }
  return timed(process.execPath, [join(ROOT, "node_modules", "vitest", "vitest.mjs"), "run"], { cwd: folder });
}
