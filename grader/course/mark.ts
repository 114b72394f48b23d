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
import { applyOverrides, movesScore, rowWith } from "./ruling.js";
import { finalOf, withAdjusted } from "./scale.js";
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
  const { id } = student;
  const { store } = marking;
  const tried: Tried[] = [];
  for (const opened of await marking.open(student)) tried.push(await tryAttempt(student, opened, marking));
  let chosen = choose(tried, marking.settings.attempts);
  const saved = chosen.result ? undefined : store.load(id, chosen.key);
  if (!chosen.result && !saved) chosen = await tryAttempt(student, chosen, marking, { afresh: true });

  const { base, final } = settle(student, chosen, marking);
  const adjusted = final.reasons.length > 0 ? final : undefined;
  const name = student.name && plainLine(student.name, 200);
  const result = withAdjusted({ ...((chosen.result ?? saved?.result) as Result), id, name }, adjusted);

  const earned = Object.fromEntries(tried.flatMap((each) => (each.earned === null ? [] : [[each.key, each.earned]])));
  const added = (each: Result): string => JSON.stringify([each.name, each.adjusted]);
  if (!saved?.isWhole || added(saved.result) !== added(result)) {
    store.save(result, { earned, shown: result.score === null ? undefined : chosen.key });
  } else if (tried.some((each) => each.result)) store.rememberPoints(id, earned);

  const { attempt, submission } = chosen;
  return { result, attempt, submission, standing: standingOf(result, base, marking.grader), wasGraded: !saved };
}

/** Late rules and scaling come first, then an earlier score that may not be lowered, then what staff decided. */
function settle(
  student: Student,
  chosen: Tried,
  { settings, floors }: Marking,
): { base: number | null; final: Adjusted } {
  const { id, member, overrides } = student;
  const isOverridden = movesScore(overrides);
  const kept = keepHigher(withAttemptNote(chosen, student, settings), floors?.get(id), { isOverridden });
  const ruled = applyOverrides(kept, overrides);
  const staysExcused = member?.excused && !ruled.excused && !rowWith(overrides, "score");
  return { base: kept.score, final: staysExcused ? asExcused(ruled) : ruled };
}

function standingOf(result: Result, base: number | null, grader: string): Standing | undefined {
  const { score, maxScore, reasons, excused } = finalOf(result);
  if (score === null && !excused) return undefined;
  const restsOn = { work: fingerprint(JSON.stringify(result.files)), suite: result.grader.suite, grader };
  return { id: result.id, earned: result.score, base, score, maxScore, reasons, ...restsOn };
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
