// `grade --hint`: tries small edits of the student's code, and tells on which line one was enough.
// An edit never leaves this file. Only public checks judge it, and the budget is in runs, so the result repeats.

import { type CheckResult, type Suspect, type TaskResult, visibleFailure } from "../../contracts/result.js";
import type { Run } from "../../contracts/run.js";
import type { CodeSubmission, Language, SourceFile } from "../../contracts/submission.js";
import type { FailedCase } from "../../exercise/case.js";
import { publicPartOf, type Task } from "../../exercise/task.js";
import { worded } from "../../messages/index.js";
import { codeLines } from "../../source/masking.js";
import { judgeTask } from "../judge.js";
import { failuresOf } from "../scoring/verdict.js";
import { lightestFirst } from "../shrinking/weight.js";
import { commonRules, type EditContext, type EditRule, editsOf } from "./edits.js";
import { lineAt } from "./frames.js";
import { readerOf } from "./scene.js";
import { ancestorsOf, contentsOf, functionOf, isLoop, type Statement, statementsOf } from "./statements.js";
import { MAX_SUSPECTS } from "./suspects.js";

/** The runs for one submission. Each begins with compiling it, which takes far longer in Java. */
const RUNS: Record<Language, number> = { typescript: 200, java: 50 };
/** How many runs it counts for when an edit never ends on the first few cases, or on a later one. */
const ENDLESS_COST = { early: 4, late: 25 };
/** So many failures share the runs, in their order. */
const MAX_FAILURES = 4;
/** An edit has to mend so many failing cases before it is tried on all. */
const FIRST_CASES = 4;
/** Added to an edit's rarity, for how far its line is from the suspects. */
const REMOTENESS = { first: 0, suspect: 1, near: 1.5, elsewhere: 3 };

export interface Hinting {
  submission: CodeSubmission;
  /** Lets `work` run cases on these files, in place of the submission's. */
  withFiles<T>(files: SourceFile[], work: (run: Run) => Promise<T>): Promise<T>;
  /** The exercise's own edits. */
  editRules?(context: EditContext): EditRule[];
}

/** One failure to search for. */
interface Target {
  task: Task;
  result: TaskResult;
  check: CheckResult;
}

interface Candidate {
  file: SourceFile;
  line: number;
  text: string;
  order: number;
}

/** What an edit is enough for. */
type Reach = "task" | "check";

const publicTasks = new WeakMap<Task, Task>();

/** The results, with each line on which an edit was enough as the first suspect. */
export async function withHints(tasks: Task[], results: TaskResult[], hinting: Hinting): Promise<TaskResult[]> {
  const targets = results
    .flatMap((result, index) => result.checks.map((check) => ({ task: publicTaskOf(tasks[index]), result, check })))
    .filter(({ check }) => !check.hidden && check.sameAs === undefined && visibleFailure(check))
    .slice(0, MAX_FAILURES);
  const found = new Map<CheckResult, Suspect>();
  const budget = { runs: RUNS[hinting.submission.language] };
  for (const [index, target] of targets.entries()) {
    if (found.has(target.check)) continue;
    // An earlier failure gets the larger share, and leaves what it does not need to the others.
    const reserved = index === targets.length - 1 ? 0 : Math.floor(budget.runs * 0.4);
    const suspect = await search(target, hinting, budget, reserved);
    if (suspect === undefined) continue;
    const { checks } = target.result;
    const helped = checks.filter((check) => suspect.proven || [check.id, check.sameAs].includes(target.check.id));
    for (const check of helped) found.set(check, suspect);
  }
  return results.map((result) => ({
    ...result,
    checks: result.checks.map((check) => headedBy(found.get(check), check)),
  }));
}

function headedBy(first: Suspect | undefined, check: CheckResult): CheckResult {
  const failure = visibleFailure(check);
  if (first === undefined || failure === undefined || check.hidden) return check;
  const others = failure.suspects?.filter(({ file, line }) => file !== first.file || line !== first.line) ?? [];
  return { ...check, failure: { ...failure, suspects: [first, ...others].slice(0, MAX_SUSPECTS) } };
}

async function search(
  target: Target,
  hinting: Hinting,
  budget: { runs: number },
  reserved: number,
): Promise<Suspect | undefined> {
  const { files } = hinting.submission;
  const { failed, ran } = await hinting.withFiles(files, (run) => survey(target, files, run));
  for (const { file, line, text } of failed.length === 0 ? [] : candidatesFor(target, ran, hinting)) {
    if (budget.runs-- <= reserved) break;
    const edited = {
      ...file,
      text: file.text
        .split("\n")
        .with(line - 1, text)
        .join("\n"),
    };
    const reach = await hinting.withFiles(files.with(files.indexOf(file), edited), (run) =>
      tryEdit(target, failed, run, budget),
    );
    if (reach === undefined) continue;
    const at = { file: file.path, line };
    const evidence =
      reach === "task" ? { ...worded("suspect.enough"), proven: true as const } : worded("suspect.enough-for-check");
    return { ...at, text: lineAt(at, files), ...evidence };
  }
  return undefined;
}

/** The smallest cases on which the check fails, and the statements that run in them. */
async function survey(
  { task, check: { id } }: Target,
  files: SourceFile[],
  run: Run,
): Promise<{ failed: FailedCase[]; ran: Set<Statement> }> {
  const { rules, checks } = task;
  const all = await run({
    task: task.id,
    rules,
    sets: checks.map(({ cases }) => cases.map((each) => rules.questionOf(each))),
  });
  const check = checks.find((each) => each.id === id);
  if (all.kind !== "observed" || check === undefined) return { failed: [], ran: new Set() };
  const observed = new Map(checks.map((each, index) => [each.id, all.sets[index]]));
  const failed = lightestFirst(failuresOf(check, { rules, checks, observed }), (each) => rules.weigh(each.case)).slice(
    0,
    FIRST_CASES,
  );
  const covered = await run({
    task: task.id,
    rules,
    sets: failed.map((each) => [rules.questionOf(each.case)]),
    cover: true,
  });
  const trails = (covered.kind === "observed" && covered.trails) || [];
  return { failed, ran: new Set(trails.flatMap(readerOf(files.flatMap(statementsOf)))) };
}

/** The edits of the lines that ran, and of those near a suspect, the likeliest first. */
function candidatesFor({ check }: Target, ran: Set<Statement>, { submission, editRules }: Hinting): Candidate[] {
  const { mistake, suspects = [] } = visibleFailure(check) ?? {};
  const candidates = submission.files.flatMap((file) => {
    const [texts, codes] = [file.text.split("\n"), codeLines(file.text)];
    const statements = statementsOf(file);
    const remoteness = new Map<number, number>();
    const reach = (from: number, to: number, value: number): void => {
      for (let line = Math.max(1, from); line <= Math.min(to, texts.length); line++)
        remoteness.set(line, Math.min(value, remoteness.get(line) ?? value));
    };
    for (const each of ran) if (each.file === file.path) reach(each.line, each.lastLine, REMOTENESS.elsewhere);
    for (const [rank, { file: path, line }] of suspects.entries()) {
      if (path !== file.path) continue;
      const statement = statements.find((each) => each.line <= line && line <= each.lastLine);
      const loops = statement ? ancestorsOf(statement).filter(isLoop) : [];
      for (const loop of loops) reach(loop.line, loop.lastLine, REMOTENESS.near);
      // What a condition lacks, such as an `else`, belongs at the end of its body.
      if (statement?.kind === "branch") reach(line, statement.closingLine ?? line, REMOTENESS.near);
      reach(line - 2, line + 3, REMOTENESS.near);
      reach(line, statement?.lastLine ?? line, rank === 0 ? REMOTENESS.first : REMOTENESS.suspect);
    }
    return [...remoteness].flatMap(([line, far]) => {
      const context = {
        language: submission.language,
        mistake: mistake?.id,
        surroundings: surroundingsOf(line, statements),
      };
      const rules = [...(editRules?.(context) ?? []), ...commonRules(context)];
      return editsOf(texts[line - 1], codes[line - 1], rules).map(({ text, rarity }) => ({
        file,
        line,
        text,
        order: far + rarity,
      }));
    });
  });
  const sorted = candidates.sort((a, b) => a.order - b.order || a.line - b.line);
  const distinct = new Map(sorted.map((each) => [JSON.stringify([each.file.path, each.line, each.text]), each]));
  return [...distinct.values()];
}

function surroundingsOf(line: number, statements: Statement[]): string {
  const nearest = statements.findLast((each) => each.line <= line);
  const owner = nearest?.kind === "function" ? nearest : nearest && functionOf(nearest);
  return (owner ? contentsOf(owner, statements) : []).map(({ code }) => `${code};`).join("\n");
}

async function tryEdit(
  { task, result, check }: Target,
  failed: FailedCase[],
  run: Run,
  budget: { runs: number },
): Promise<Reach | undefined> {
  const { rules } = task;
  const first = await run({ task: task.id, rules, sets: [failed.map((each) => rules.questionOf(each.case))] });
  if (first.kind !== "observed") {
    if (first.status === "timeout") budget.runs = 0;
    return undefined;
  }
  const [seen] = first.sets;
  if (seen.at(-1)?.error?.kind === "timeout") budget.runs -= ENDLESS_COST.early;
  const isMended = ({ case: answered, fault }: FailedCase, index: number): boolean =>
    index < seen.length &&
    !rules.findFault(
      answered,
      seen[index],
      fault.kind === "wrong" ? [rules.fields[0], fault.field] : [rules.fields[0]],
    );
  if (!failed.every(isMended)) return undefined;

  const { checks } = await judgeTask(task, { run, explain: false });
  if (checks.some(({ status }) => status === "timeout")) budget.runs -= ENDLESS_COST.late;
  const failing = new Set(checks.filter(({ status }) => status !== "passed").map(({ id }) => id));
  if (failing.size === 0) return "task";
  const breaksAnother = result.checks.some(({ id, status }) => status === "passed" && failing.has(id));
  return failing.has(check.id) || breaksAnother ? undefined : "check";
}

/** A runner keeps the cases of each task that it is given, so there is one copy however often a submission is graded. */
function publicTaskOf(task: Task): Task {
  const part = publicTasks.get(task) ?? publicPartOf(task);
  publicTasks.set(task, part);
  return part;
}
