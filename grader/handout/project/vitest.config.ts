import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const { newReporter } = createRequire(import.meta.url)("./tests/support/grader/index.cjs");
const root = fileURLToPath(new URL(".", import.meta.url));

function testFiles(): string[] {
  return ["src", "tests"]
    .flatMap((folder) => readdirSync(join(root, folder), { recursive: true }).map((path) => join(folder, `${path}`)))
    .filter((path) => path.endsWith(".test.ts"));
}

export default defineConfig({
  test: {
    include: ["{src,tests}/**/*.test.ts"],
    reporters: [newReporter()],
    // One process for all files is the quickest. Each task still gets a fresh copy of your code.
    isolate: false,
    maxWorkers: 1,
    // The tasks' tests count steps instead, and a time limit would expire at a breakpoint.
    testTimeout: 0,
    // Those tests read src/ as the grader does, not by importing it, so vitest has to be told that they depend on it.
    forceRerunTriggers: [],
    watchTriggerPatterns: [{ pattern: /(?<!\.test)\.(m?[jt]s|json)$/, testsToRun: testFiles }],
  },
});
