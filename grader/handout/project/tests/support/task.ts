// What the tasks' test files call. The work is done by a copy of the grader, in the folder beside this file.
import { createRequire } from "node:module";
import type { TestContext } from "vitest";

interface LocalTests {
  /** A title and the id of a check for each test. Where every check is hidden, one test with no id says so. */
  listChecks(task: string): [title: string, check: string | undefined][];
  expectToPass(task: string, check: string | undefined, context: TestContext): Promise<void>;
}

// Not an import, which vitest would compile anew on every run.
const tests: LocalTests = await createRequire(import.meta.url)("./grader/index.cjs").openTests();

export const listChecks = tests.listChecks.bind(tests);
export const expectToPass = tests.expectToPass.bind(tests);
