// What a handout stores of an authored exercise in place of its reference, its generators and its wrong examples.
import type { CallOutcome, CallsCase } from "../calls/case.js";
import type { WrongExample } from "../calls/mistakes.js";
import type { Outline } from "../calls/outline.js";
import { digestOf, type StoredCalls, type StoredCallsTask, type StoredFault } from "../calls/stored.js";
import { visibleFailure } from "../contracts/result.js";
import type { Run } from "../contracts/run.js";
import type { AnsweredCase } from "../exercise/case.js";
import type { Task } from "../exercise/task.js";
import { judgeTask } from "../judge/judge.js";
import { lightestFirst } from "../judge/shrinking/weight.js";
import type { AuthoredTask } from "./task.js";

/** Small cases are sought near this many of each check's lightest, and this many near each. */
const STARTING_POINTS = 12;
const NEIGHBOURS = 25;
const MAX_SMALL_CASES = 400;

type Answered = AnsweredCase<CallsCase, CallOutcome>;

export interface TaskToStore {
  /** With its public checks alone. */
  task: Task<CallsCase, CallOutcome>;
  authored: AuthoredTask;
  examples: (WrongExample & { run: Run })[];
}

export async function storeCalls(outline: Outline, toStore: TaskToStore[]): Promise<StoredCalls> {
  const tasks: StoredCallsTask[] = [];
  for (const each of toStore) tasks.push(await storeTask(each));
  // The sentence of a mistake that only a hidden check shows would tell of that check.
  const shown = tasks.flatMap(({ examples }) => examples.map(({ mistake }) => mistake));
  const mistakes = Object.fromEntries(Object.entries(outline.mistakes).filter(([id]) => shown.includes(id)));
  return { outline: { ...outline, mistakes }, tasks };
}

async function storeTask(toStore: TaskToStore): Promise<StoredCallsTask> {
  const { id, rules, checks } = toStore.task;
  const cases = checks.flatMap((check) => check.cases);
  const smallCases = await smallCasesOf(toStore);
  const tried = [...cases, ...smallCases];
  const examples: StoredCallsTask["examples"] = [];
  for (const { mistake, behaviour } of toStore.examples) {
    const faults = (await behaviour(id, tried)).map((observation, at): StoredFault => {
      const fault = observation && rules.findFault(tried[at], observation, rules.fields);
      if (fault === undefined) return observation ? 0 : null;
      if (fault.kind === "error") return { step: fault.step, error: fault.error.kind };
      return { step: fault.step, actual: withoutPlace(fault.actual) };
    });
    if (faults.slice(0, cases.length).some(Boolean)) examples.push({ mistake, faults });
  }
  return { id, smallCases, tried: tried.map(digestOf), examples };
}

/** The cases that the grader shows for the wrong examples, and the lightest of those that it would try on the way to any. */
async function smallCasesOf({ task, authored, examples }: TaskToStore): Promise<Answered[]> {
  const { rules, checks } = task;
  const shown: CallsCase[] = [];
  const tried: CallsCase[] = [];
  const answer = (cases: CallsCase[]) => {
    tried.push(...cases);
    return task.answer(cases);
  };
  for (const { run } of examples) {
    const judged = await judgeTask({ ...task, answer }, { run });
    shown.push(...judged.checks.flatMap((check) => (visibleFailure(check) as CallsCase | undefined) ?? []));
  }
  for (const start of checks.flatMap(({ cases }) => cases.slice(0, STARTING_POINTS))) {
    let left = NEIGHBOURS;
    for (const question of authored.smallerCases(start, checks)) {
      tried.push(question);
      if (--left === 0) break;
    }
  }

  const distinct = (cases: CallsCase[]): CallsCase[] => [
    ...new Map(cases.map((each) => [digestOf(each), each])).values(),
  ];
  const lightest = lightestFirst(distinct(tried), rules.weigh).slice(0, MAX_SMALL_CASES);
  const chosen = lightestFirst(distinct([...shown.map(bare), ...lightest.map(bare)]), rules.weigh);
  const answers = await task.answer(chosen);
  return chosen.flatMap((question, at) =>
    answers[at] ? { ...question, expected: answers[at].map(withoutPlace) } : [],
  );
}

/** The calls alone, without the outcomes that a failure lists beside them. */
function bare(question: CallsCase): CallsCase {
  if (!("calls" in question)) return { args: question.args };
  return { calls: question.calls.map(({ on, method, args }) => ({ ...(on && { on }), method, args })) };
}

/** Where an author's code threw is no business of a student's. */
function withoutPlace({ threw, ...outcome }: CallOutcome): CallOutcome {
  return threw ? { ...outcome, threw: { name: threw.name, message: threw.message } } : outcome;
}
