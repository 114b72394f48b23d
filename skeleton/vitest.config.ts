import { readdirSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { ROOT } from "./tests/support/cases.js";
import { PointsReporter } from "./tests/support/reporter.js";

function testFiles(): string[] {
  return ["src", "tests"]
    .flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true }).map((path) => join(folder, `${path}`)))
    .filter((path) => path.endsWith(".test.ts"));
}

export default defineConfig({
  test: {
    include: ["{src,tests}/**/*.test.ts"],
    reporters: [new PointsReporter()],
    // One process for all files is the quickest. Each task still gets a fresh copy of your code.
    isolate: false,
    maxWorkers: 1,
    // The tasks' tests have time limits of their own, and this one would expire at a breakpoint.
    testTimeout: 0,
    // Those tests read src/ as the grader does, not by importing it, so vitest has to be told that they depend on it.
    forceRerunTriggers: [],
    watchTriggerPatterns: [{ pattern: /(?<!\.test)\.(m?[jt]s|json)$/, testsToRun: testFiles }],
  },
});
