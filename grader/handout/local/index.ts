// What a handout's tests and scripts call. Each binding bundles this into `tests/support/grader/index.cjs`, and nothing
// that it imports may hold a solution. The code runs in the grader's own sandbox, and the grader's own judge decides.

import { packagePath } from "../../common/package.js";
import type { StoredKind } from "../../exercise/stored.js";
import type { Driver } from "../../runners/typescript/driver.js";
import { handIn, writeReport } from "./commands.js";
import { LocalRunners } from "./local-runners.js";
import { forTerminal } from "./reader.js";
import { PointsReporter } from "./reporter.js";
import { StudentCopy } from "./student-copy.js";
import { TaskTests } from "./task-tests.js";

/** `runner` is the file of the worker that has the driver. */
export function localTests(kind: StoredKind, driver: Driver, runner: string) {
  const root = packagePath("..", "..", "..");
  const openCopy = (runners = new LocalRunners(root)): StudentCopy => new StudentCopy(root, kind, driver, runners);
  return {
    openCopy,
    /** `npm run watch` starts a new process for each run, so what this reads never goes stale. */
    async openTests(): Promise<TaskTests> {
      const runners = new LocalRunners(root);
      // The sandbox boots while the cases are read.
      await runners.warmUp("typescript", { driver: runner });
      return new TaskTests(forTerminal(() => openCopy(runners)));
    },
    newReporter: () => new PointsReporter(),
    writeReport: () => writeReport(openCopy),
    handIn: () => handIn(openCopy),
  };
}
