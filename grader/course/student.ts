import { UsageError } from "../common/errors.js";
import type { Submission } from "../common/submission.js";
import { openAttempt } from "../intake/attempt.js";
import type { Attempt, Entry } from "../intake/entry.js";
import type { Timing } from "./late.js";
import { rowWith } from "./ruling.js";
import type { Member } from "./sheets/member.js";
import type { Override } from "./sheets/overrides.js";

/** One row of the results. */
export interface Student {
  id: string;
  name?: string;
  member?: Member;
  entries: Entry[];
  attempts: Attempt[];
  overrides: Override[];
}

export function timingOf({ member, overrides }: Student, attempt: Attempt): Timing {
  if (attempt.work.kind === "none") return {};
  return {
    submittedAt: attempt.submittedAt ?? member?.submittedAt,
    markedLate: attempt.markedLate || member?.markedLate,
    grantedUntil: member?.grantedUntil,
    ...rowWith(overrides, "extension")?.extension,
  };
}

/** The one that staff chose, by its number or its label, or else all. */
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

/** A file or a commit that staff chose limits the attempts to those that have it. */
export async function openAttempts(student: Student): Promise<{ attempt: Attempt; submission: Submission }[]> {
  const [file, commit] = [rowWith(student.overrides, "file"), rowWith(student.overrides, "commit")];
  const choice = { file: file?.file, commit: commit?.commit };
  const opened = [];
  let problem = "";
  for (const attempt of attemptsToGrade(student)) {
    try {
      opened.push({ attempt, submission: await openAttempt(student.id, attempt, choice) });
    } catch (error) {
      if (!(error instanceof UsageError) || !(file ?? commit)) throw error;
      problem = error.message;
    }
  }
  if (opened.length > 0) return opened;
  throw commit && !problem.includes("source file")
    ? commit.errorAt("commit", problem)
    : (file ?? commit)?.errorAt("file", problem);
}
