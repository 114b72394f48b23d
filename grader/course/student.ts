// One student of a class: their work, and when it came.

import { UsageError } from "../common/errors.js";
import type { Submission } from "../contracts/submission.js";
import { type Choice, openAttempt } from "../intake/attempt.js";
import type { Attempt, Entry } from "../intake/entry.js";
import type { SourceRules } from "../intake/source.js";
import type { LateSettings } from "../suite/config.js";
import type { Allowance, Timing } from "./late.js";
import type { ChosenCommit } from "./repositories.js";
import type { Member } from "./sheets/member.js";
import { type Override, rowWith } from "./sheets/overrides.js";

/** Somebody on the roster, or an entry that matched nobody there. */
export interface Student {
  id: string;
  name?: string;
  member?: Member;
  entries: Entry[];
  /** Those of all their entries. */
  attempts: Attempt[];
  overrides: Override[];
  /** The entries that bore this student's id, and that staff gave to somebody else. */
  lostEntries: Entry[];
  /** The others who share one of the attempts. */
  partners: Student[];
  /** The balance before this assignment, where it is not the configured number. */
  slipDays?: number;
  /** For each attempt that is a clone, if the configuration says which commit to grade. */
  commits?: Map<Attempt, ChosenCommit>;
}

export interface OpenedAttempt {
  /** Where staff replaced the work, this is still the attempt that it stands in for, and gives its time. */
  attempt: Attempt;
  submission: Submission;
}

/** What is known of one attempt's time. Without an attempt that has files, only the student's deadline. */
export function timingOf(student: Student, attempt: Attempt | undefined, late: LateSettings | undefined): Timing {
  const own = { ...allowanceOf(student, late), slipDays: student.slipDays };
  const hasFiles = attempt?.work.kind !== "none" || rowWith(student.overrides, "replacement");
  if (attempt === undefined || !hasFiles) return own;
  const partners = student.partners.filter(({ attempts }) => attempts.includes(attempt));
  const group = [student, ...partners];
  // An LMS has a time only for the one who handed the work in.
  const uploader = group.find(({ member }) => member?.submittedAt) ?? student;
  const stated = group.map(({ overrides }) => rowWith(overrides, "submitted")?.submitted).find(Boolean);
  return {
    ...own,
    submittedAt: stated ?? attempt.submittedAt ?? uploader.member?.submittedAt,
    markedLate: attempt.markedLate || uploader.member?.markedLate,
    partners: partners.map((partner) => allowanceOf(partner, late)),
  };
}

function allowanceOf({ member, overrides }: Student, late: LateSettings | undefined): Allowance {
  // An LMS writes its due dates without a zone, so they cannot stand in for a deadline until one is configured.
  const dueAt = (late?.deadline ?? late?.timeZone) === undefined ? undefined : member?.dueAt;
  return { dueAt, grantedUntil: member?.grantedUntil, ...rowWith(overrides, "extension")?.extension };
}

/** Opens the work to grade: every attempt, or what staff chose in their place. */
export async function openAttempts(student: Student, sources: SourceRules[]): Promise<OpenedAttempt[]> {
  const { overrides } = student;
  const [file, commit] = [rowWith(overrides, "file"), rowWith(overrides, "commit")];
  const replacement = rowWith(overrides, "replacement")?.replacement;
  const chosen = attemptsToGrade(student);
  const last = chosen[chosen.length - 1];
  const attempts = replacement ? [{ label: replacement.name, work: replacement }] : chosen;

  const { opened, problem } = await openThoseWith(student, attempts, sources, {
    file: file?.file,
    commit: commit?.commit,
  });
  if (opened.length > 0) return replacement ? [{ ...opened[0], attempt: last }] : opened;
  const withCommit = file && commit && (await openThoseWith(student, attempts, sources, { commit: commit.commit }));
  if (withCommit && withCommit.opened.length === 0) throw commit.errorAt("commit", withCommit.problem);
  throw file ? file.errorAt("file", problem) : commit?.errorAt("commit", problem);
}

/** Opens what the student handed in, as if staff had chosen no other file, commit or replacement. */
export async function openAsHandedIn(student: Student, sources: SourceRules[]): Promise<Submission[]> {
  const isChanged = student.overrides.some(({ file, commit, replacement }) => file ?? commit ?? replacement);
  if (!isChanged || student.entries.length === 0) return [];
  return (await openThoseWith(student, student.attempts, sources, {})).opened.map(({ submission }) => submission);
}

/** Opens the attempts that have the chosen file and commit. `problem` says why the last of the others does not. */
async function openThoseWith({ id, commits }: Student, attempts: Attempt[], sources: SourceRules[], choice: Choice) {
  const opened: OpenedAttempt[] = [];
  let problem = "";
  for (const attempt of attempts) {
    const configured = choice.commit === undefined ? commits?.get(attempt) : undefined;
    try {
      const submission =
        configured && "missing" in configured
          ? configured.missing
          : await openAttempt(id, attempt, sources, { ...choice, commit: choice.commit ?? configured?.commit.id });
      opened.push({ attempt, submission });
    } catch (error) {
      if (!(error instanceof UsageError) || !(choice.file ?? choice.commit)) throw error;
      problem = error.message;
    }
  }
  return { opened, problem };
}

/** The attempt that staff chose, by its number or its label, or else all of them. */
function attemptsToGrade({ id, attempts, overrides }: Student): Attempt[] {
  const row = rowWith(overrides, "attempt");
  if (row === undefined) return attempts;
  const digits = (text: string): string => text.replace(/\D/g, "");
  const wanted = String(row.attempt);
  const chosen =
    attempts.find(
      ({ label, submittedAt }) => label === wanted || (submittedAt && digits(submittedAt) === digits(wanted)),
    ) ?? attempts[Number(wanted) - 1];
  if (chosen) return [chosen];
  const choices = attempts.map(({ label }, index) => `${index + 1} (${label})`).join(", ");
  throw row.errorAt("attempt", `${id} has no attempt "${wanted}". Write one of these numbers: ${choices}.`);
}
