import { relative } from "node:path";
import type { Reporter, TestCase, TestModule, Vitest } from "vitest/node";
import { TASK_IDS } from "../../checks/case.js";
import { closingLines, indent, paint, pointsLines, problemLines, type TestedCheck, warningLines } from "./summary.js";

interface Thrown {
  message: string;
  diff?: string;
  stacks?: { file: string; line: number }[];
}

const MS_BEFORE_NOTICE = 4000;

/** Shows one problem and the points. For vitest's own list of every test: `npx vitest run --reporter=verbose`. */
export class PointsReporter implements Reporter {
  private vitest?: Vitest;
  private notice?: NodeJS.Timeout;

  onInit(vitest: Vitest): void {
    this.vitest = vitest;
  }

  /** Tests of your own have no time limit, so one that hangs is at least named. */
  onTestModuleQueued({ moduleId }: TestModule): void {
    clearTimeout(this.notice);
    if (TASK_IDS.some((task) => moduleId.endsWith(`/tests/${task}.test.ts`))) return;
    const text = `${relative(".", moduleId)} is still running. If it is in an endless loop, press Ctrl-C.`;
    this.notice = setTimeout(() => print([[text]]), MS_BEFORE_NOTICE).unref();
  }

  onUserConsoleLog({ content }: { content: string }): void {
    process.stdout.write(content);
  }

  onTestRunEnd(modules: readonly TestModule[], unhandled: readonly Thrown[]): void {
    clearTimeout(this.notice);
    if (modules.length === 0) {
      print([['No test file has that name. To run one task, give its name, as in "npm test -- tilt".']]);
      return;
    }
    const tests = modules.flatMap((module) => [...module.children.allTests()]);
    const checks = tests.flatMap(toCheck);
    const others = tests.filter((test) => test.meta().check === undefined);
    print([
      problemLines(checks),
      this.otherProblemLines(modules, others, unhandled),
      warningLines(checks),
      [...pointsLines(checks), ...tallyLines(others)],
      closingLines(checks),
    ]);
  }

  onWatcherStart(): void {
    print([[paint("dim", "Waiting for you to save a file. Press Ctrl-C to stop.")]]);
  }

  onWatcherRerun(): void {
    this.vitest?.logger.clearFullScreen();
  }

  /** The first failure that is not a check's: in a test of your own, or in a file that could not be loaded. */
  private otherProblemLines(modules: readonly TestModule[], tests: TestCase[], unhandled: readonly Thrown[]): string[] {
    const suites = modules.flatMap((module) => [module, ...module.children.allSuites()]);
    const [first] = [
      ...tests.flatMap((test) => named(`"${test.fullName}"`, test.result().errors)),
      ...suites.flatMap((suite) =>
        named(suite.type === "module" ? relative(".", suite.moduleId) : suite.name, suite.errors()),
      ),
      ...named("something outside the tests", unhandled),
    ];
    if (first === undefined) return [];
    const { message, diff, stacks = [] } = first.error;
    const place = stacks.slice(0, 3).map(({ file, line }) => `at ${relative(".", file)}:${line}`);
    return [paint("bold", `Failed: ${first.name}`), ...indent([message, diff ?? [], place].flat().join("\n"))];
  }
}

function named(name: string, errors: readonly Thrown[] = []): { name: string; error: Thrown }[] {
  return errors.map((error) => ({ name, error }));
}

function toCheck(test: TestCase): TestedCheck[] {
  const { check } = test.meta();
  return check ? [{ ...check, title: test.name, explanation: test.result().errors?.[0].message ?? "" }] : [];
}

function tallyLines(tests: TestCase[]): string[] {
  const states = tests.map((test) => test.result().state).filter((state) => state === "passed" || state === "failed");
  const passed = states.filter((state) => state === "passed").length;
  return states.length === 0 ? [] : [`Other tests: ${passed} of ${states.length} passed.`];
}

function print(sections: string[][]): void {
  for (const lines of sections.filter(({ length }) => length > 0)) process.stdout.write(`\n${lines.join("\n")}\n`);
}
