// One student, from their attempts to a saved result.
import { fingerprint } from "../common/hash.js";
import { plainLine } from "../common/text.js";
import type { Result } from "../contracts/result.js";
import type { Submission } from "../contracts/submission.js";
import { suiteFor } from "../grader.js";
import type { Settings } from "../suite/config.js";
import type { Suite } from "../suite/suite.js";
import { adjustedOf, type Calculation, calculate, type EarlierScore } from "./adjust.js";
import { decisionsOf, toldToStudent } from "./decisions.js";
import type { Reason } from "./reasons.js";
import { whyThisCommit } from "./repositories.js";
import { type Marking, withMarking } from "./reviews/marking.js";
import { withAdjusted } from "./scale.js";
import type { Store } from "./store/store.js";
import { type OpenedAttempt, type Student, timingOf } from "./student.js";

export interface StudentGrading {
  suite: Suite;
  /** Differs whenever the grader does, or what it runs this language with. */
  graderOf(language: Result["language"]): string;
  settings: Settings;
  store: Store;
  /** The score that may not be lowered. */
  earlier?: EarlierScore;
  mark(submission: Submission, result: Result): Marking;
  /** `key` is the same for the same work. */
  grade(submission: Submission, key: string): Promise<Result>;
}

interface ScoredAttempt extends OpenedAttempt {
  key: string;
  earned: number | null;
  maxScore: number;
  /** With the late rules and scaling alone, which is how attempts are compared. */
  calculation: Calculation;
  /** Absent where only the points were remembered. */
  result?: Result;
}

/** The attempt that counts, and what came of it. */
export interface GradedStudent extends OpenedAttempt {
  result: Result;
  calculation: Calculation;
  marking: Marking;
  /** All of them, also those that the student is not told. */
  decisions: Reason[];
  /** False where the result was saved by an earlier run. */
  wasGraded: boolean;
}

export async function gradeStudent(
  student: Student,
  attempts: OpenedAttempt[],
  grading: StudentGrading,
): Promise<GradedStudent> {
  const { id } = student;
  const { store, settings, suite, earlier } = grading;
  const scored: ScoredAttempt[] = [];
  for (const opened of attempts) scored.push(await scoreAttempt(student, opened, grading));
  let chosen = choose(scored, settings.attempts);
  const saved = chosen.result ? undefined : store.load(id, chosen.key);
  if (!chosen.result && !saved) chosen = await scoreAttempt(student, chosen, grading, { afresh: true });

  const { attempt, submission } = chosen;
  const graded = (chosen.result ?? saved?.result) as Result;
  const marking = grading.mark(submission, graded);
  const decisions = decisionsOf(student, attempt, settings.late);
  const calculation = calculate(
    { score: chosen.earned, maxScore: chosen.maxScore },
    withTotal(settings, suite, chosen.maxScore),
    {
      timing: timingOf(student, attempt, settings.late),
      decisions: toldToStudent(decisions),
      earlier,
      marking,
    },
  );
  calculation.reasons.unshift(...whyThisAttempt(chosen, student, settings), ...whyThisCommit(student, attempt));
  const name = student.name && plainLine(student.name, 200);
  const result = withAdjusted({ ...withMarking(graded, marking), id, name }, adjustedOf(calculation));

  const earned = Object.fromEntries(scored.flatMap((each) => (each.earned === null ? [] : [[each.key, each.earned]])));
  const added = (each: Result): string => JSON.stringify([each.name, each.adjusted, each.manual, each.comments]);
  if (!saved?.isWhole || added(saved.result) !== added(result)) {
    store.save(result, { earned, shown: result.score === null ? undefined : chosen.key });
  } else if (scored.some((each) => each.result)) store.rememberPoints(id, earned);

  return { result, attempt, submission, calculation, marking, decisions, wasGraded: !saved };
}

/** Grades an attempt, unless the points of the same work are remembered. */
async function scoreAttempt(
  student: Student,
  { attempt, submission }: OpenedAttempt,
  { store, suite, graderOf, settings, grade }: StudentGrading,
  { afresh = false } = {},
): Promise<ScoredAttempt> {
  const files = submission.language === "unknown" ? [] : submission.files.map(({ path, sha256 }) => [path, sha256]);
  const grader = graderOf(submission.language);
  const restsOn = [grader, suite.fingerprint, { ...submission, id: undefined, files }];
  const key = fingerprint(JSON.stringify(suite.suspects === false ? [...restsOn, "no suspects"] : restsOn));
  const known = afresh ? undefined : store.memory.saved.get(student.id)?.earned[key];
  const result = known === undefined ? await grade(submission, key) : undefined;
  const earned = result ? result.score : Number(known);
  const timing = timingOf(student, attempt, settings.late);
  const { maxScore } = result ?? (await suiteFor(submission, suite));
  const calculation = calculate({ score: earned, maxScore }, withTotal(settings, suite, maxScore), { timing });
  return { attempt, submission, key, earned, maxScore, calculation, result };
}

/** A configuration can leave a term with another total than the exercise's, and a class is graded out of one. */
function withTotal(settings: Settings, suite: Suite, maxScore: number): Settings {
  return maxScore === suite.maxScore ? settings : { ...settings, scaleTo: settings.scaleTo ?? suite.maxScore };
}

/** The attempt that counts. One that holds no code is passed over if any other holds some. */
function choose(scored: ScoredAttempt[], rule: Settings["attempts"] = "best"): ScoredAttempt {
  const withCode = scored.filter(({ submission }) => submission.language !== "unknown" || submission.graderError);
  const candidates = withCode.length > 0 ? withCode : scored;
  if (rule !== "best") return candidates[rule === "first" ? 0 : candidates.length - 1];
  // An attempt that could not be graded may be the best, so only full marks beat it.
  const worth = ({ calculation: { score, maxScore } }: ScoredAttempt): number => score ?? maxScore - 1e-9;
  const slipDays = ({ calculation }: ScoredAttempt): number => calculation.lateness.slipDaysUsed ?? 0;
  // Of two that are worth the same, the one that spends fewer slip days counts, and then the later one.
  return candidates.reduce((best, each) =>
    (worth(each) - worth(best) || slipDays(best) - slipDays(each)) >= 0 ? each : best,
  );
}

function whyThisAttempt({ attempt }: OpenedAttempt, { attempts, overrides }: Student, settings: Settings): Reason[] {
  if (attempts.length === 1 || overrides.some((override) => override.attempt ?? override.replacement)) return [];
  const [number, label] = [attempts.indexOf(attempt) + 1, plainLine(attempt.label, 200)];
  return [{ code: "attempt-counts", number, of: attempts.length, label, rule: settings.attempts ?? "best" }];
}
