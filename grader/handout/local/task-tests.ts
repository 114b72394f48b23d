// A vitest test for each check.

import { url as inspectorUrl } from "node:inspector";
import type { TestContext } from "vitest";
import { type Result, visibleFailure } from "../../contracts/result.js";
import { ownText } from "../../messages/catalogue.js";
import { say } from "../../messages/index.js";
import { explainCheck } from "../../report/check-text.js";
import { problemsOf } from "../../report/problems.js";
import { inReadersLanguage } from "../../report/translate.js";
import { stepThrough } from "./debugging.js";
import { forTerminal } from "./reader.js";
import type { StudentCopy } from "./student-copy.js";

/** What a check's test tells the reporter. Only the first of a task to run carries the result. */
export interface CheckNote {
  graded?: { result: Result; order: number; taskCount: number; hiddenChecks: number };
}

declare module "vitest" {
  interface TaskMeta {
    check?: CheckNote;
  }
}

export class TaskTests {
  private results?: Map<string, Promise<Result>>;
  /** The tasks whose result the reporter has been told. */
  private readonly told = new Set<string>();

  constructor(private readonly copy: StudentCopy) {}

  listChecks(task: string): [title: string, check: string | undefined][] {
    const checks = this.copy.suite.tasks.find(({ id }) => id === task)?.checks ?? [];
    return forTerminal(() =>
      checks.length > 0
        ? checks.map(({ title, id }) => [ownText(title), id])
        : [[say("handout.all-hidden"), undefined]],
    );
  }

  async expectToPass(task: string, id: string | undefined, context: TestContext): Promise<void> {
    if (id === undefined) return context.skip();
    const { tasks, hiddenChecks } = this.copy.suite;
    const order = tasks.findIndex((each) => each.id === task);
    const result = await this.resultOf(task);
    context.task.meta.check = this.told.has(task)
      ? {}
      : { graded: { result, order, taskCount: tasks.filter(({ checks }) => checks.length > 0).length, hiddenChecks } };
    this.told.add(task);

    const [judged] = result.tasks;
    const at = judged.checks.findIndex((each) => each.id === id);
    const check = judged.checks[at];
    const explanation = forTerminal(() => {
      const shown = inReadersLanguage(result);
      return explainCheck(shown, shown.tasks[0], shown.tasks[0].checks[at]).join("\n");
    });
    if (inspectorUrl() && isWorthDebugging(context, result, at)) {
      const { rules, checks } = tasks[order];
      const failure = visibleFailure(check);
      if (explanation) process.stdout.write(`${forTerminal(() => say("handout.debugging"))}\n${explanation}\n`);
      await stepThrough(this.copy, task, (failure ? [failure] : checks[at].cases).map(rules.questionOf));
    }
    if (check.status !== "passed") throw new Error(explanation);
  }

  /**
   * A task is graded whole, since some checks also look at the cases of others. The other tasks are queued behind the
   * first that is asked for, so that the sandbox works on while vitest loads their files.
   */
  private resultOf(task: string): Promise<Result> {
    const { copy } = this;
    this.results ??= new Map(
      [...new Set([task, ...copy.suite.tasks.map(({ id }) => id)])].map((id) => [id, copy.grade(id)]),
    );
    return this.results.get(task) ?? copy.grade(task);
  }
}

/** Of the tests that were asked for, only the one with the first problem stops at breakpoints. If none has one, all do. */
function isWorthDebugging({ task: test }: TestContext, result: Result, at: number): boolean {
  const { checks } = result.tasks[0];
  const isAsked = (index: number): boolean => test.suite?.tasks[index]?.mode !== "skip";
  const shown = problemsOf(result).map(({ check }) => (check ? checks.indexOf(check) : 0));
  const failed = checks.flatMap(({ status, blockedBy }, index) => (status === "passed" || blockedBy ? [] : index));
  return ([...shown, ...failed].find(isAsked) ?? at) === at;
}
