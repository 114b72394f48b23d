import type { Case, Check, Task, TaskId } from "../../checks/case.js";
import { compareWeights, weigh } from "../../checks/size.js";
import { crashIn, decide, type FailedCase, type Verdict } from "../../checks/verdict.js";
import { errorLines, failureLines, isUnwritten } from "./explain.js";
import type { Work } from "./grader.js";
import { observe } from "./observe.js";

export interface Judgement {
  /** As in the grader's results, such as `passed`, `failed` or `timeout`. */
  status: string;
  /** It was not tried, or its result means nothing, because of an earlier check. */
  blocked?: boolean;
  /** What went wrong, as lines of text. */
  explain(): string[];
  /** The cases that are worth stepping through. */
  cases: Case[];
}

/** Runs a task and decides each of its checks, by their ids. */
export function judge(work: Work, { id, checks }: Task): Map<string, Judgement> {
  const sets = checks.map(({ cases }) => cases);
  const run = observe(work, id, sets);
  const verdicts =
    run.kind === "observed" ? decide(checks, new Map(checks.map((check, at) => [check.id, run.sets[at]]))) : undefined;

  const judgeVerdict = (check: Check, verdict: Verdict | undefined): Judgement => {
    if (run.kind === "not-run") {
      return { status: run.status, explain: () => errorLines(run.error, work), cases: check.cases.slice(0, 1) };
    }
    if (verdict?.kind === "failed") {
      const failed = withSmallestError(work, id, check, verdict.failed);
      return { status: statusOf(failed, id), explain: () => failureLines(id, failed, work), cases: [failed.case] };
    }
    const blocker = checks.find((other) => verdict?.kind === "blocked" && other.id === verdict.blockedBy);
    if (blocker === undefined) return passed(check);
    // A check whose points everyone gets is never shown as failing, so its failure is told here.
    if (blocker.credited) return judgeVerdict(blocker, verdicts?.get(blocker.id));
    return { status: "failed", blocked: true, explain: () => [`"${blocker.title}" has to pass first.`], cases: [] };
  };
  return new Map(
    checks.map((check) => [check.id, check.credited ? passed(check) : judgeVerdict(check, verdicts?.get(check.id))]),
  );
}

/** A check stops at its first case that does not return, so a smaller one may not have been tried yet. */
function withSmallestError(work: Work, task: TaskId, { cases }: Check, failed: FailedCase): FailedCase {
  const { fault } = failed;
  if (fault.kind !== "error" || isUnwritten(fault.error, task)) return failed;
  const smaller = cases
    .filter((each) => compareWeights(weigh(each), weigh(failed.case)) < 0)
    .sort((a, b) => compareWeights(weigh(a), weigh(b)));
  const run = smaller.length > 0 ? observe(work, task, [smaller]) : undefined;
  const seen = run?.kind === "observed" ? run.sets[0] : [];
  const last = seen.at(-1);
  const isAlike = last?.error?.kind === fault.error.kind && last.error.line === fault.error.line;
  return (isAlike && crashIn(smaller[seen.length - 1], last)) || failed;
}

function passed({ cases }: Check): Judgement {
  return { status: "passed", explain: () => [], cases };
}

function statusOf({ fault }: FailedCase, task: string): string {
  if (fault.kind === "wrong") return "failed";
  if (isUnwritten(fault.error, task)) return "not-started";
  return fault.error.kind === "timeout" ? "timeout" : "crashed";
}
