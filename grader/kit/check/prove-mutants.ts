import type { Task, TaskId } from "../../../skeleton/checks/case.js";
import { type Failure, type TaskResult, visibleFailure } from "../../common/result.js";
import type { Run } from "../../common/run.js";
import { count } from "../../common/text.js";
import { judgeTask } from "../../judge/judge.js";
import type { Runners } from "../../runners/runners.js";
import { expected } from "../../suite/answer.js";
import type { Suite } from "../../suite/suite.js";
import { requireGraded } from "./graded.js";
import type { Mutant } from "./mutants.js";
import type { Proof } from "./proof.js";
import { wideTasks } from "./wide-cases.js";

/** One gap in a rubric lets dozens of mutants through, and the first few say all that there is to say. */
const MAX_SHOWN = 5;

type Fate =
  | { kind: "caught" | "equivalent" }
  | { kind: "missed"; task: TaskId; failure?: Failure /** Checks that fail but cost nothing. */; unpaid: string[] };

/** Tries mutants on one suite. What it prepares is shared, so that a runner is sent each set of cases once. */
export class MutantTrial {
  private readonly wide = new Map<TaskId, Task[]>();
  private readonly tasks: Task[];

  constructor(
    suite: Suite,
    private readonly runners: Runners,
  ) {
    // Credit would hide which checks fail, so it is turned into what it comes to: no points to lose.
    this.tasks = suite.tasks.map(({ id, checks }) => ({
      id,
      checks: checks.map((check) => (check.credited ? { ...check, credited: false, points: 0 } : check)),
    }));
  }

  async prove(mutants: Mutant[], onStep: () => void): Promise<Proof> {
    const tried = await Promise.all(
      mutants.map(async (mutant) => {
        const [fate] = await this.runners.use(mutant.submission, (run) => this.fateOf(mutant, run), { inspect: false });
        onStep();
        return { mutant, fate };
      }),
    );
    const equivalent = tried.filter(({ fate }) => fate.kind === "equivalent");
    const missed = tried.flatMap(({ mutant, fate }) => (fate.kind === "missed" ? describeMissed(mutant, fate) : []));
    const caught = mutants.length - equivalent.length - missed.length;
    const more = missed.length > MAX_SHOWN ? [`And ${count(missed.length - MAX_SHOWN, "more wrong mutant")}.`] : [];
    return {
      claim: `Of ${count(mutants.length, "mutant")}, ${caught} lose points, ${equivalent.length} are probably equivalent and ${missed.length} are wrong but get full marks`,
      problems: [...missed.slice(0, MAX_SHOWN), ...more],
      notes: equivalent.map(({ mutant }) => `Probably equivalent: ${describe(mutant)}`),
    };
  }

  private async fateOf({ tasks, submission }: Mutant, run: Run): Promise<Fate> {
    const judge = async (task: Task, explain: boolean): Promise<TaskResult> =>
      requireGraded(await judgeTask(task, { run, expected, explain }), submission.id);

    const judged: TaskResult[] = [];
    for (const task of this.tasks.filter(({ id }) => tasks.includes(id))) {
      const result = await judge(task, false);
      if (result.score !== result.maxScore) return { kind: "caught" };
      judged.push(result);
    }
    for (const [index, task] of tasks.entries()) {
      const unpaid = judged[index].checks.filter(({ status }) => status !== "passed").map(({ id }) => `${task}/${id}`);
      for (const part of this.wideTasksOf(task)) {
        const { status, checks } = await judge(part, true);
        if (status !== "passed") return { kind: "missed", task, failure: visibleFailure(checks[0]), unpaid };
      }
      if (unpaid.length > 0) return { kind: "missed", task, unpaid };
    }
    return { kind: "equivalent" };
  }

  private wideTasksOf(task: TaskId): Task[] {
    const parts = this.wide.get(task) ?? wideTasks(task);
    this.wide.set(task, parts);
    return parts;
  }
}

function describe({ submission, before, after }: Mutant): string {
  return `${submission.id}  ${after === ";" ? `without "${before}"` : `"${before}" as "${after}"`}`;
}

function describeMissed(mutant: Mutant, { task, failure, unpaid }: Extract<Fate, { kind: "missed" }>): string {
  const lines = [`A wrong mutant gets full marks: ${describe(mutant)}`];
  if (unpaid.length > 0) lines.push(`It fails ${unpaid.join(", ")}, where no points are at stake. Put some there.`);
  if (failure) lines.push("To catch it, add this board to a check that has points:", `  ${fixtureFor(task, failure)}`);
  return lines.join("\n");
}

/** A fixture file on one line, ready to save. */
function fixtureFor(task: TaskId, { board, startScore, sides }: Failure): string {
  const outcomes = expected(task, { board, startScore, sides });
  if (task !== "tilt") return JSON.stringify({ task, board, answer: outcomes[0].answer });
  const tilts = outcomes.map(({ perspective: _, ...outcome }, step) => ({ side: sides[step], ...outcome }));
  return JSON.stringify({ task, board, startScore, tilts });
}
