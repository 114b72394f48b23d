// What a handout's tests and scripts call. Each binding bundles this into `tests/support/grader/index.cjs`, and nothing
// that it imports may hold a solution. The code runs in the grader's own sandbox, and the grader's own judge decides.

import { packagePath } from "../../common/package.js";
import type { StoredKind } from "../../exercise/stored.js";
import type { Driver } from "../../runners/typescript/driver.js";
import { handIn, writeReport } from "./commands.js";
import { forTerminal } from "./reader.js";
import { PointsReporter } from "./reporter.js";
import { StudentCopy } from "./student-copy.js";
import { TaskTests } from "./task-tests.js";

export function localTests(kind: StoredKind, driver: Driver) {
  const openCopy = (root = packagePath("..", "..", "..")): StudentCopy => new StudentCopy(root, kind, driver);
  // `npm run watch` starts a new process for each run, so this never goes stale.
  let opened: TaskTests | undefined;
  const tests = (): TaskTests => {
    opened ??= new TaskTests(forTerminal(openCopy));
    return opened;
  };
  return {
    openCopy,
    listChecks: (task: string) => tests().listChecks(task),
    expectToPass: (...args: Parameters<TaskTests["expectToPass"]>) => tests().expectToPass(...args),
    newReporter: () => new PointsReporter(),
    writeReport: () => writeReport(openCopy),
    handIn: () => handIn(openCopy),
  };
}
