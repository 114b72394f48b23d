import type { Reporter, TestModule } from "vitest/node";

/** A reporter that fails the run if any test was skipped. CI installs all that the tests need. */
export default class NoSkip implements Reporter {
  onTestRunEnd(modules: readonly TestModule[]) {
    const skipped = modules.flatMap((module) => [...module.children.allTests("skipped")]);
    for (const { fullName } of skipped) console.error(`No test may be skipped, but this was: ${fullName}`);
    if (skipped.length > 0) process.exitCode = 1;
  }
}
