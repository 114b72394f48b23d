// What the four test files call.
import { url as inspectorUrl } from "node:inspector";
import type { TestContext } from "vitest";
import type { Check, TaskId } from "../../checks/case.js";
import { ROOT, readTask } from "./cases.js";
import { readWork, type Work } from "./grader.js";
import { type Judgement, judge } from "./judge.js";
import { observe } from "./observe.js";

/** What a test tells the reporter. */
export interface CheckNote {
  task: TaskId;
  id: string;
  points: number;
  status: string;
  blocked: boolean;
  surprises: string[];
}

declare module "vitest" {
  interface TaskMeta {
    check?: CheckNote;
  }
}

// `npm run watch` starts a new process for each run, so these never go stale.
let reading: Promise<Work> | undefined;
const judged = new Map<TaskId, Map<string, Judgement>>();

/** A title and a check for each test. Where every check is hidden, one test without a check says so. */
export function listChecks(task: TaskId): [title: string, check: Check | undefined][] {
  const { checks } = readTask(task);
  return checks.length > 0 ? checks.map((check) => [check.title, check]) : [["Every check is hidden", undefined]];
}

/** The first test of a task runs all its cases, since some checks also look at the cases of others. */
export async function expectToPass(task: TaskId, check: Check | undefined, context: TestContext): Promise<void> {
  if (check === undefined) return context.skip();
  reading ??= readWork(ROOT);
  const work = await reading;
  const judgements = judged.get(task) ?? judge(work, readTask(task));
  judged.set(task, judgements);
  const judgement = judgements.get(check.id);
  if (judgement === undefined) throw new Error(`${task} has no check "${check.id}".`);

  const { status, blocked = false } = judgement;
  context.task.meta.check = { task, id: check.id, points: check.points, status, blocked, surprises: work.surprises };
  const explanation = judgement.explain().join("\n");
  if (inspectorUrl() && isWorthDebugging(context, judgements)) stepThrough(work, task, judgement, explanation);
  if (status !== "passed") throw new Error(explanation);
}

/** Of the tests that were asked for, only the first that fails stops at breakpoints; if none does, all do. */
function isWorthDebugging({ task: test }: TestContext, judgements: Map<string, Judgement>): boolean {
  const tests = test.suite?.tasks ?? [];
  const asked = [...judgements.values()].map((judgement, at) => ({ ...judgement, test: tests[at] }));
  const first = asked.find(({ status, blocked, test }) => status !== "passed" && !blocked && test?.mode !== "skip");
  return first === undefined || first.test === test;
}

/** Runs the board that is drawn once more, so that breakpoints stop on it rather than on hundreds of others. */
function stepThrough(work: Work, task: TaskId, { cases }: Judgement, explanation: string): void {
  if (explanation) process.stdout.write(`Debugging this case, with no time limit:\n${explanation}\n`);
  observe(work, task, [cases], { debuggable: true });
}
