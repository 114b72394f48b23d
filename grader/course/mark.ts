// One student, from their attempts to a saved result.
import { fingerprint } from "../common/hash.js";
import type { Adjusted, Result } from "../common/result.js";
import type { Submission } from "../common/submission.js";
import { plainLine } from "../common/text.js";
import type { Attempt } from "../intake/entry.js";
import type { Settings } from "../suite/config.js";
import type { Suite } from "../suite/suite.js";
import { adjustScore } from "./adjust.js";
import { keepHigher, type Standing } from "./regrade.js";
import { applyOverrides, manualPart } from "./ruling.js";
import { withAdjusted } from "./scale.js";
import type { Store } from "./store/store.js";
import { type Student, timingOf } from "./student.js";

export interface Marking {
  suite: Suite;
  /** Differs whenever the grader does. */
  grader: string;
  settings: Settings;
  store: Store;
  /** The scores that may not be lowered. */
  floors?: Map<string, Standing>;
  open(student: Student): Promise<{ attempt: Attempt; submission: Submission }[]>;
  /** `key` is the same for the same work. */
  grade(submission: Submission, key: string): Promise<Result>;
}

interface Tried {
  attempt: Attempt;
  submission: Submission;
  key: string;
  earned: number | null;
  adjusted: Adjusted;
  /** Absent where only the points were remembered. */
  result?: Result;
}

export interface Marked {
  result: Result;
  attempt: Attempt;
  submission: Submission;
  /** Absent after a `grader-error`, which says nothing about the score. */
  standing?: Standing;
  wasGraded: boolean;
}

export async function markStudent(student: Student, marking: Marking): Promise<Marked> {
  const { id, overrides } = student;
  const { store, suite, grader } = marking;
  const tried: Tried[] = [];
  for (const opened of await marking.open(student)) tried.push(await tryAttempt(student, opened, marking));
  let chosen = choose(tried, marking.settings.attempts);
  const saved = chosen.result ? undefined : store.load(id, chosen.key);
  if (!chosen.result && !saved) chosen = await tryAttempt(student, chosen, marking, { afresh: true });

  const manual = manualPart(overrides);
  const ruled = applyOverrides(withAttemptNote(chosen, student, marking.settings), overrides);
  const excused = student.member?.excused && !ruled.excused && !overrides.some(({ score }) => score !== undefined);
  const final = excused ? asExcused(ruled) : keepHigher(ruled, manual, marking.floors?.get(id));
  const adjusted = final.reasons.length > 0 ? final : undefined;
  const name = student.name && plainLine(student.name, 200);
  const result = withAdjusted({ ...((chosen.result ?? saved?.result) as Result), id, name }, adjusted);

  const earned = Object.fromEntries(tried.flatMap((each) => (each.earned === null ? [] : [[each.key, each.earned]])));
  const isSame =
    saved?.isWhole && JSON.stringify([saved.result.name, saved.result.adjusted]) === JSON.stringify([name, adjusted]);
  if (!isSame) store.save(result, { earned, shown: result.score === null ? undefined : chosen.key });
  else if (tried.some((each) => each.result)) store.rememberPoints(id, earned);

  const { score, maxScore, reasons } = final;
  const work = fingerprint(JSON.stringify(result.files));
  const standing = {
    id,
    earned: result.score,
    score,
    maxScore,
    reasons,
    work,
    suite: suite.fingerprint,
    grader,
    manual,
  };
  const { attempt, submission } = chosen;
  return {
    result,
    attempt,
    submission,
    standing: score !== null || final.excused ? standing : undefined,
    wasGraded: !saved,
  };
}

async function tryAttempt(
  student: Student,
  { attempt, submission }: Pick<Tried, "attempt" | "submission">,
  { store, suite, grader, settings, grade }: Marking,
  { afresh = false } = {},
): Promise<Tried> {
  const files = submission.language === "unknown" ? [] : submission.files.map(({ path, sha256 }) => [path, sha256]);
  const key = fingerprint(JSON.stringify([grader, suite.fingerprint, { ...submission, id: undefined, files }]));
  const known = afresh ? undefined : store.memory.saved.get(student.id)?.earned[key];
  const result = known === undefined ? await grade(submission, key) : undefined;
  const earned = result ? result.score : Number(known);
  const adjusted = adjustScore({ score: earned, maxScore: suite.maxScore }, settings, timingOf(student, attempt));
  return { attempt, submission, key, earned, adjusted, result };
}

/** An attempt with no code counts only if all are so. One that could not be graded might have been the best. */
function choose(tried: Tried[], rule: Settings["attempts"] = "best"): Tried {
  const withCode = tried.filter(({ submission }) => submission.language !== "unknown" || submission.graderError);
  const candidates = withCode.length > 0 ? withCode : tried;
  if (rule !== "best") return candidates[rule === "first" ? 0 : candidates.length - 1];
  const worth = ({ adjusted: { score, maxScore } }: Tried): number => score ?? maxScore - 1e-9;
  return candidates.reduce((best, each) => (worth(each) >= worth(best) ? each : best));
}

function withAttemptNote({ attempt, adjusted }: Tried, { attempts, overrides }: Student, settings: Settings): Adjusted {
  if (attempts.length === 1 || overrides.some((override) => override.attempt)) return adjusted;
  const which = `Attempt ${attempts.indexOf(attempt) + 1} of ${attempts.length} (${plainLine(attempt.label, 200)})`;
  return { ...adjusted, reasons: [`${which} counts, as the ${settings.attempts ?? "best"}.`, ...adjusted.reasons] };
}

function asExcused({ maxScore, reasons }: Adjusted): Adjusted {
  return { score: null, maxScore, excused: true, reasons: [...reasons, "Excused in the gradebook."] };
}
