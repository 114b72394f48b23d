import { presenterOf } from "../../exercises/presenters.js";
import { type FailureBase, type Result, visibleFailure } from "../contracts/result.js";

/** The part of a result that the class page needs. It is small and JSON-safe, so a batch can keep one for everybody. */
export interface Digest {
  id: string;
  /** The checks that have a verdict: none for an entry with no code, or for a task with a `grader-error`. */
  checks: { task: string; id: string; title: string; passed: boolean; hidden?: boolean; credited?: boolean }[];
  /** Each named mistake of each task once, with the case that shows it. */
  mistakes: { task: string; id: string; hidden?: boolean; failure: FailureBase }[];
  /** The compiler's first complaint, if any task does not compile. */
  compileError?: string;
}

export function digestOf({ id, language, tasks }: Result): Digest {
  const digest: Digest = { id, checks: [], mistakes: [] };
  if (language === "unknown") return digest;
  const broken = tasks.find(({ status }) => status === "compile-error");
  if (broken) digest.compileError = broken.error?.message ?? "";
  for (const { id: task, checks } of tasks) {
    // A public case comes first, because it can be shown in a lecture.
    const failed = checks.filter(({ failure }) => failure).sort((a, b) => Number(!!a.hidden) - Number(!!b.hidden));
    for (const check of failed) {
      const failure = visibleFailure(check);
      const mistake = failure?.mistake?.id;
      if (!failure || !mistake || digest.mistakes.some((known) => known.task === task && known.id === mistake))
        continue;
      const { output, error, ...shown } = presenterOf(failure).abridge(failure);
      digest.mistakes.push({ task, id: mistake, hidden: check.hidden, failure: shown });
    }
    for (const { id, title, status, score, hidden, credited } of checks) {
      if (score !== null) digest.checks.push({ task, id, title, passed: status === "passed", hidden, credited });
    }
  }
  return digest;
}
