// Students' clones: which commit of each is graded, and what else in its history needs a person.

import type { DateTime } from "luxon";
import pLimit from "p-limit";
import { GraderError, UsageError } from "../common/errors.js";
import { plainLine, suggest } from "../common/text.js";
import type { EmptySubmission, Submission } from "../contracts/submission.js";
import { openAttempt } from "../intake/attempt.js";
import { Clone, type Commit } from "../intake/clone.js";
import type { Attempt } from "../intake/entry.js";
import type { SourceRules } from "../intake/source.js";
import { failedSubmission } from "../intake/submission.js";
import { Refusal } from "../intake/tree.js";
import { worded } from "../messages/index.js";
import type { Values } from "../messages/message.js";
import type { Settings } from "../suite/config.js";
import { showTime } from "../time/time.js";
import type { Item } from "./attention.js";
import type { GradedStudent } from "./grade-student.js";
import { deadlineOf } from "./late.js";
import type { Plan } from "./plan.js";
import type { Reason } from "./reasons.js";
import { type Student, timingOf } from "./student.js";

const READ_AT_ONCE = 8;
/** Of one clone's other branches, only the newest are graded. */
const MAX_BRANCHES = 10;
const DATES_WARNING =
  "Each student's last commit before the deadline is graded. Students set those dates themselves, so late work can be dated back. For proof, clone at the deadline.";

/** The commit that the configuration picks from a clone, or what stands for the work where there is none. */
export type ChosenCommit = { commit: Commit; reason: Reason } | { missing: EmptySubmission };

/** Applies the setting `repositories`: it gives each student their `commits`. */
export async function chooseCommits({ students, settings, attention }: Plan): Promise<void> {
  const { branch, tag, beforeDeadline } = settings.repositories ?? {};
  if (!(branch ?? tag ?? beforeDeadline)) return;
  const attempts = students.flatMap((student) =>
    student.attempts.map((attempt) => ({ student, attempt, clone: Clone.of(attempt) })),
  );
  const clones = attempts.flatMap(({ clone }) => clone ?? []);
  if (clones.length === 0) {
    const message = '"repositories" was not used, because no entry is a clone in a folder.';
    attention.push({ kind: "unused-setting", message });
    return;
  }
  await refuseUnknownName(clones, settings);
  if (beforeDeadline) attention.push({ kind: "commit-dates", message: DATES_WARNING });
  for (const { student, attempt, clone } of attempts) {
    if (clone || attempt.work.kind === "none") continue;
    const message = `${attempt.label} is not a clone, so "repositories" was not used and its files were graded as they are.`;
    attention.push({ id: student.id, kind: "not-a-clone", message });
  }
  await pLimit(READ_AT_ONCE).map(attempts, async ({ student, attempt, clone }) => {
    if (clone === undefined) return;
    const chosen = await chooseCommit(clone, settings, cutOffFor(student, attempt, settings)).catch(
      (error: unknown) => ({ missing: failedSubmission(student.id, error) }),
    );
    student.commits = (student.commits ?? new Map()).set(attempt, chosen);
  });
}

/** A branch or a tag that nobody has is a typing mistake, which would give the whole class 0. */
async function refuseUnknownName(clones: Clone[], settings: Settings): Promise<void> {
  const { branch, tag } = settings.repositories ?? {};
  if ((branch ?? tag) === undefined) return;
  const known = new Set<string>();
  for (const clone of clones) {
    const found = await (branch ? clone.branches() : clone.tags()).catch(() => undefined);
    // A clone that cannot be read may have it, and gets its own reason.
    if (found === undefined || found.some(({ name }) => name === (branch ?? tag))) return;
    for (const { name } of found) known.add(name);
  }
  const advice = known.size > 0 ? suggest(String(branch ?? tag), [...known].slice(0, 20)) : "Fetch it first.";
  throw new UsageError(`No clone has the ${nameOf(settings)} that "repositories" names. ${advice}`);
}

async function chooseCommit(clone: Clone, settings: Settings, cutOff: DateTime | undefined): Promise<ChosenCommit> {
  const tip = await tipOf(clone, settings);
  const { branch, tag } = settings.repositories ?? {};
  const place: Values = branch ? { branch } : tag ? { tag } : {};
  if (tip === undefined) throw new Refusal(worded("intake.no-tip", place));
  const until = settings.repositories?.beforeDeadline ? cutOff : undefined;
  const before = until && showTime(until, settings.late?.timeZone);
  const commit = until ? await clone.lastUntil(tip, until.toMillis()) : tip;
  if (commit === undefined) throw new Refusal(worded("intake.no-commit-before", { ...place, before: String(before) }));
  return { commit, reason: { code: "commit-counts", commit: shortId(commit), branch, tag, before } };
}

/** The newest commit of the configured branch or tag, or else what is checked out. */
async function tipOf(clone: Clone, { repositories: { branch, tag } = {} }: Settings): Promise<Commit | undefined> {
  if ((branch ?? tag) === undefined) return clone.head();
  return (await (branch ? clone.branches() : clone.tags())).find(({ name }) => name === (branch ?? tag));
}

function nameOf({ repositories: { branch, tag } = {} }: Settings): string | undefined {
  return branch ? `branch "${branch}"` : tag && `tag "${tag}"`;
}

/** The student's own deadline, with the grace period. */
function cutOffFor(student: Student, attempt: Attempt, { late }: Settings): DateTime | undefined {
  return deadlineOf(late, timingOf(student, attempt, late))?.plus({ minutes: late?.graceMinutes ?? 0 });
}

function shortId({ id }: Commit): string {
  return id.slice(0, 10);
}

/** Tells the student which commit the configuration picked, unless staff chose other work. */
export function whyThisCommit({ commits, overrides }: Student, attempt: Attempt): Reason[] {
  const chosen = commits?.get(attempt);
  const isOverridden = overrides.some(({ commit, replacement }) => commit ?? replacement);
  return chosen && "reason" in chosen && !isOverridden ? [chosen.reason] : [];
}

/** What is needed to look through one student's clone. */
interface History {
  clone: Clone;
  settings: Settings;
  cutOff?: DateTime;
  open(commit: Commit): Promise<Submission>;
  scoreOf(submission: Submission): Promise<number | null>;
}

/**
 * Flags commits after the deadline, and better work on another branch. `handedIn` has the work of each attempt where
 * staff chose other work: the items are about the former, so that they stay, as settled.
 */
export async function aboutHistory(
  student: Student,
  { attempt, submission, result, calculation }: GradedStudent,
  {
    handedIn,
    settings,
    sources,
    scoreOf,
  }: Pick<History, "settings" | "scoreOf"> & { handedIn: Submission[]; sources: SourceRules[] },
): Promise<Item[]> {
  const { id } = student;
  const clone = Clone.of(attempt);
  if (clone === undefined || result.score === null) return [];
  const open = (commit: Commit): Promise<Submission> => openAttempt(id, attempt, sources, { commit: commit.id });
  const history = { clone, settings, cutOff: cutOffFor(student, attempt, settings), open, scoreOf };
  const own = handedIn.at(student.attempts.indexOf(attempt));
  const earned = (own ? await scoreOf(own) : result.score) ?? 0;
  // A time from the LMS has made the work late already, and the commits add nothing to that.
  const isKnownLate = Number(calculation.lateness.daysLate) > 0 && !calculation.reasons.some(isTimeFromStaff);
  try {
    const items = [
      isKnownLate && !settings.repositories?.beforeDeadline ? undefined : await afterDeadline(history),
      earned < result.maxScore ? await betterBranch(history, own ?? submission, earned) : undefined,
    ];
    return items.flatMap((item) => (item ? { ...item, id } : []));
  } catch (error) {
    if (!(error instanceof GraderError || error instanceof UsageError || error instanceof Refusal)) throw error;
    return [{ id, kind: "unread-history", message: `Its branches and dates were not looked at. ${error.message}` }];
  }
}

function isTimeFromStaff({ code }: Reason): boolean {
  return code === "time-set";
}

/** Only commits that change the work count, and not those that touch a README. */
async function afterDeadline({ clone, settings, cutOff, open }: History): Promise<Item | undefined> {
  const tip = cutOff && (await tipOf(clone, settings));
  if (!cutOff || !tip || tip.time <= cutOff.toMillis()) return undefined;
  const onTime = await clone.lastUntil(tip, cutOff.toMillis());
  if (onTime && codeOf(await open(onTime)) === codeOf(await open(tip))) return undefined;
  const when = showTime(cutOff.plus(tip.time - cutOff.toMillis()), settings.late?.timeZone);
  const effect = settings.repositories?.beforeDeadline
    ? "Those changes were not graded."
    : "Those changes were graded.";
  const earlier = onTime ? `The last commit in time is ${shortId(onTime)}.` : "No commit was in time.";
  const message = `The work was changed after the deadline; the last commit, ${shortId(tip)}, is dated ${when}. ${effect} ${earlier} Students set these dates themselves.`;
  return { kind: "after-deadline", message };
}

async function betterBranch(history: History, graded: Submission, earned: number): Promise<Item | undefined> {
  const { clone, settings, cutOff, open, scoreOf } = history;
  const until = settings.repositories?.beforeDeadline ? cutOff : undefined;
  const seen = new Set([codeOf(graded)]);
  let best: { name: string; commit: Commit; score: number } | undefined;
  for (const branch of (await clone.branches()).slice(0, MAX_BRANCHES)) {
    const commit = until ? await clone.lastUntil(branch, until.toMillis()) : branch;
    const work = commit && (await open(commit));
    if (!commit || !work || work.language === "unknown" || seen.has(codeOf(work))) continue;
    seen.add(codeOf(work));
    // The kit's own solution is nobody's better work.
    const score = work.warnings.some(({ kind }) => kind === "unusual-folder") ? null : await scoreOf(work);
    if (score !== null && score > (best?.score ?? earned)) best = { name: branch.name, commit, score };
  }
  if (best === undefined) return undefined;
  const isLate = cutOff !== undefined && best.commit.time > cutOff.toMillis();
  const message = `The branch "${plainLine(best.name, 200)}" earns ${best.score} in place of ${earned}${isLate ? ", but is dated after the deadline" : ""}. To grade it, give ${shortId(best.commit)} as the override "commit".`;
  return { kind: "other-branch", message };
}

/** Equal for submissions whose graded files hold the same text. */
function codeOf(submission: Submission): string {
  return submission.language === "unknown" ? "" : JSON.stringify(submission.files.map(({ text }) => text));
}
