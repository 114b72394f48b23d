// Each student's line in `results.json`.

import { plainLine } from "../common/text.js";
import type { AbsentRow, ResultRow, StudentRow } from "../contracts/result.js";
import { showWritten } from "../time/time.js";
import type { GradedStudent } from "./grade-student.js";
import { type Lateness, latenessOf } from "./late.js";
import type { Plan } from "./plan.js";
import { type Reason, sentenceOf, withCode } from "./reasons.js";
import { rowWith } from "./sheets/overrides.js";
import { type Student, timingOf } from "./student.js";

export function resultRowOf(student: Student, graded: GradedStudent, { settings }: Plan, path: string): ResultRow {
  const { result, attempt, decisions, calculation } = graded;
  const { language, term, score, maxScore, adjusted, reason } = result;
  const { submittedAt } = timingOf(student, attempt, settings.late);
  const work =
    rowWith(student.overrides, "replacement")?.replacement?.name ??
    student.entries.find(({ attempts }) => attempts.includes(attempt))?.id;
  return {
    ...studentRowOf(student, decisions, calculation.lateness),
    language,
    term,
    score,
    maxScore,
    adjusted,
    reason,
    work: work === student.id ? undefined : work,
    submittedAt: submittedAt && showWritten(submittedAt, settings.late),
    daysLate: calculation.lateness.daysLate,
    manual: result.manual,
    comments: result.comments?.map(({ code: _, ...comment }) => comment),
    tasks: result.tasks.map((task) => ({
      id: task.id,
      status: task.status,
      score: task.score,
      maxScore: task.maxScore,
    })),
    result: path,
  };
}

export function absentRowOf(student: Student, decisions: Reason[], { settings: { late } }: Plan): AbsentRow {
  const excused = withCode(decisions, "excused-in-lms").length > 0 || undefined;
  return { ...studentRowOf(student, decisions, latenessOf(late, timingOf(student, undefined, late))), excused };
}

function studentRowOf({ id, name, member }: Student, decisions: Reason[], lateness: Lateness): StudentRow {
  return {
    id,
    name: name && plainLine(name, 200),
    rosterId: member?.id,
    aliases: member?.aliases.length ? member.aliases : undefined,
    section: member?.section,
    decisions: decisions.length > 0 ? decisions.map(sentenceOf) : undefined,
    slipDaysUsed: lateness.slipDaysUsed,
    slipDaysLeft: lateness.slipDaysLeft,
  };
}
