// What `npm test` prints: the grader's own text for the tasks, and the first failure among the student's own tests.

import { existsSync } from "node:fs";
import { basename, relative } from "node:path";
import type { Reporter, TestCase, TestModule, Vitest } from "vitest/node";
import { codeOf } from "../../common/errors.js";
import type { Result } from "../../contracts/result.js";
import { addUp } from "../../judge/scoring/points.js";
import { say } from "../../messages/index.js";
import { indent } from "../../report/lines.js";
import { problemsOf } from "../../report/problems.js";
import { textOptions } from "../../report/terminal.js";
import { renderText } from "../../report/text.js";
import { inReadersLanguage } from "../../report/translate.js";
import { cleanWarnings } from "../../runners/observations.js";
import { casesPath } from "../stored-format.js";
import { forTerminal } from "./reader.js";

interface Thrown {
  message: string;
  diff?: string;
  stacks?: { file: string; line: number }[];
}

const MS_BEFORE_NOTICE = 8000;

/** For vitest's own list of every test: `npx vitest run --reporter=verbose`. */
export class PointsReporter implements Reporter {
  private vitest?: Vitest;
  private notice?: NodeJS.Timeout;

  onInit(vitest: Vitest): void {
    this.vitest = vitest;
    // A reader that leaves early, as `head` does, is no failure of the tests.
    process.stdout.on("error", (error) => {
      if (codeOf(error) !== "EPIPE") throw error;
    });
  }

  /** A student's own tests have no time limit, so a file that hangs is at least named. A task's tests always end. */
  onTestModuleQueued({ moduleId }: TestModule): void {
    clearTimeout(this.notice);
    const path = relative(".", moduleId);
    if (existsSync(casesPath(basename(path, ".test.ts")))) return;
    this.notice = setTimeout(() => print(() => [[say("handout.still-running", { path })]]), MS_BEFORE_NOTICE).unref();
  }

  onUserConsoleLog({ content }: { content: string }): void {
    process.stdout.write(content);
  }

  onTestRunEnd(modules: readonly TestModule[], unhandled: readonly Thrown[]): void {
    clearTimeout(this.notice);
    const tests = modules.flatMap((module) => [...module.children.allTests()]);
    const own = tests.filter((test) => test.meta().check === undefined);
    print(() => {
      if (modules.length === 0) return [[say("handout.no-test-file")]];
      const [graded, closing] = gradedSections(tests);
      return [graded, otherProblemLines(modules, own, unhandled), [...tallyLines(own), ...closing]];
    });
  }

  onWatcherStart(): void {
    print(() => [[say("handout.waiting")]]);
  }

  onWatcherRerun(): void {
    this.vitest?.logger.clearFullScreen();
  }
}

/** The tasks that were run, as one result; and what to do next. */
function gradedSections(tests: TestCase[]): [string[], string[]] {
  const graded = tests.flatMap((test) => test.meta().check?.graded ?? []).sort((a, b) => a.order - b.order);
  if (graded.length === 0) return [[], []];
  const tasks = graded.flatMap(({ result }) => result.tasks);
  const warnings = cleanWarnings(graded.flatMap(({ result }) => result.warnings));
  const result: Result = { ...graded[0].result, ...addUp(tasks), tasks, warnings };
  const isAll = graded.length === graded[0].taskCount;
  const closing = [
    say("handout.grader-adds", { hidden: graded[0].hiddenChecks }),
    ...(problemsOf(result).length > 0 ? [say("handout.see-report")] : []),
    ...(isAll && result.score === result.maxScore ? [say("handout.done")] : []),
  ];
  return [[renderText(inReadersLanguage(result), textOptions()).trimEnd()], closing];
}

/** The first failure that is not a check's: in a student's own test, or in a file that could not be loaded. */
function otherProblemLines(modules: readonly TestModule[], tests: TestCase[], unhandled: readonly Thrown[]): string[] {
  const named = (name: string, errors: readonly Thrown[] = []) => errors.map((error) => ({ name, error }));
  const suites = modules.flatMap((module) => [module, ...module.children.allSuites()]);
  const [first] = [
    ...tests.flatMap((test) => named(`"${test.fullName}"`, test.result().errors)),
    ...suites.flatMap((suite) =>
      named(suite.type === "module" ? relative(".", suite.moduleId) : suite.name, suite.errors()),
    ),
    ...named(say("handout.outside-tests"), unhandled),
  ];
  if (first === undefined) return [];
  const { message, diff, stacks = [] } = first.error;
  const places = stacks
    .filter(({ file }) => !/tests[\\/]support/.test(file))
    .slice(0, 3)
    .map(({ file, line }) => `at ${relative(".", file)}:${line}`);
  const lines = [message, diff ?? [], places].flat().flatMap((text) => text.split("\n"));
  return [say("handout.failed", { name: first.name }), ...indent(lines)];
}

function tallyLines(tests: TestCase[]): string[] {
  const states = tests.map((test) => test.result().state).filter((state) => state === "passed" || state === "failed");
  const passed = states.filter((state) => state === "passed").length;
  return states.length === 0 ? [] : [say("handout.other-tests", { passed, all: states.length })];
}

/** All that the reporter says is worded in here, in one go. */
function print(sections: () => string[][]): void {
  for (const lines of forTerminal(sections).filter(({ length }) => length > 0))
    process.stdout.write(`\n${lines.join("\n")}\n`);
}
