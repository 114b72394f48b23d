import { count } from "../common/text.js";
import type { TaskResult } from "../contracts/result.js";
import type { Run } from "../contracts/run.js";
import type { AnsweredCase } from "../exercise/case.js";
import { bindingOf, type TaskDefinition } from "../exercise/exercise.js";
import type { Task } from "../exercise/task.js";
import { judgeTask } from "../judge/judge.js";
import type { Runners } from "../runners/runners.js";
import { type Suite, taskWith } from "../suite/suite.js";
import { requireGraded } from "./graded.js";
import type { Mutant } from "./mutants.js";
import type { Proof } from "./proof.js";

/** Few enough for the memory of a sandbox, and a mutant that differs is found without running the rest. */
const CASES_IN_A_PART = 1500;
/** One gap in a rubric lets dozens of mutants through, and the first few say all that there is to say. */
const MAX_SHOWN = 5;

type Fate =
  | { kind: "caught" | "equivalent" }
  /** `unpaid` are checks that fail but cost nothing, and `advice` says which case to add. */
  | { kind: "missed"; unpaid: string[]; advice: string[] };

/** Tries mutants on one suite. What it prepares is shared, so that a runner is sent each set of cases once. */
export class MutantTrial {
  private readonly wider = new Map<TaskDefinition, Promise<Task[]>>();
  private readonly tasks: Task[];

  constructor(
    private readonly suite: Suite,
    private readonly runners: Runners,
  ) {
    // Credit would hide which checks fail, so it is turned into what it comes to: no points to lose.
    this.tasks = suite.tasks.map((task) => ({
      ...task,
      checks: task.checks.map((check) => (check.credited ? { ...check, credited: false, points: 0 } : check)),
    }));
  }

  async prove(mutants: Mutant[], onStep: () => void): Promise<Proof> {
    const tried = await Promise.all(
      mutants.map(async (mutant) => {
        const { setup } = bindingOf(this.suite.exercise, mutant.submission);
        const [fate] = await this.runners.use(mutant.submission, setup, (run) => this.fateOf(mutant, run), {
          inspect: false,
        });
        onStep();
        return { mutant, fate };
      }),
    );
    const equivalent = tried.filter(({ fate }) => fate.kind === "equivalent");
    const missed = tried.flatMap(({ mutant, fate }) => (fate.kind === "missed" ? describeMissed(mutant, fate) : []));
    const caught = mutants.length - equivalent.length - missed.length;
    const more = missed.length > MAX_SHOWN ? [`And ${count(missed.length - MAX_SHOWN, "more wrong mutant")}.`] : [];
    const outcomes = [
      `${caught} ${caught === 1 ? "loses" : "lose"} points,`,
      `${equivalent.length} ${equivalent.length === 1 ? "is" : "are"} probably equivalent and`,
      `${missed.length} ${missed.length === 1 ? "is wrong but gets" : "are wrong but get"} full marks`,
    ].join(" ");
    return {
      claim: `Of ${count(mutants.length, "mutant")}, ${outcomes}`,
      problems: [...missed.slice(0, MAX_SHOWN), ...more],
      notes: equivalent.map(({ mutant }) => `Probably equivalent: ${describe(mutant)}`),
    };
  }

  private async fateOf({ tasks, submission }: Mutant, run: Run): Promise<Fate> {
    const judge = async (task: Task, explain: boolean): Promise<TaskResult> =>
      requireGraded(await judgeTask(task, { run, explain }), submission.id);

    const judged: TaskResult[] = [];
    for (const task of this.tasks.filter(({ id }) => tasks.includes(id))) {
      const result = await judge(task, false);
      if (result.score !== result.maxScore) return { kind: "caught" };
      judged.push(result);
    }
    for (const [index, definition] of this.suite.exercise.tasks.filter(({ id }) => tasks.includes(id)).entries()) {
      const unpaid = judged[index].checks
        .filter(({ status }) => status !== "passed")
        .map(({ id }) => `${definition.id}/${id}`);
      for (const part of await this.widerTasksOf(definition)) {
        const { status, checks } = await judge(part, true);
        if (status !== "passed")
          return { kind: "missed", unpaid, advice: await adviceOn(checks[0].failure, definition) };
      }
      if (unpaid.length > 0) return { kind: "missed", unpaid, advice: [] };
    }
    return { kind: "equivalent" };
  }

  private widerTasksOf(definition: TaskDefinition): Promise<Task[]> {
    const parts = this.wider.get(definition) ?? definition.widerCases().then((cases) => inParts(definition, cases));
    this.wider.set(definition, parts);
    return parts;
  }
}

/** Each part is a task with one check, which compares everything. */
function inParts(definition: TaskDefinition, cases: AnsweredCase[]): Task[] {
  const check = { id: "wider", title: "Wider", points: 1, hidden: false, credited: false, requires: [], borrows: [] };
  return Array.from({ length: Math.ceil(cases.length / CASES_IN_A_PART) }, (_, part) => {
    const own = cases.slice(part * CASES_IN_A_PART, (part + 1) * CASES_IN_A_PART);
    return taskWith(definition, [{ ...check, fields: definition.rules.fields, cases: own }]);
  });
}

/** A failure begins with the fields of its case. */
async function adviceOn(failure: object | undefined, definition: TaskDefinition): Promise<string[]> {
  const question = failure && definition.rules.questionOf(failure);
  const [expected] = question ? await definition.answer([question]) : [];
  return expected ? definition.howToAdd({ ...question, expected }) : [];
}

function describe({ submission, before, after }: Mutant): string {
  return `${submission.id}  ${after === ";" ? `without "${before}"` : `"${before}" as "${after}"`}`;
}

function describeMissed(mutant: Mutant, { unpaid, advice }: Extract<Fate, { kind: "missed" }>): string {
  const lines = [`A wrong mutant gets full marks: ${describe(mutant)}`];
  if (unpaid.length > 0) lines.push(`It fails ${unpaid.join(", ")}, where no points are at stake. Put some there.`);
  return [...lines, ...advice].join("\n");
}
