import type { Attention } from "../contracts/result.js";
import type { StudentSummary } from "./grade-students.js";
import type { Plan } from "./plan.js";
import { finalOf } from "./scale.js";
import type { Grade, Gradebook } from "./sheets/gradebook.js";

export interface Upload {
  text: string;
  /** How many students it holds. */
  count: number;
  attention: Attention[];
}

/** The gradebook's file. Whoever has no score, or no final one, is left out: an empty cell would erase what the LMS has. */
export function prepareUpload({ students }: Plan, gradebook: Gradebook, summaries: StudentSummary[]): Upload {
  const grades: Grade[] = [];
  const attention: Attention[] = [];
  const { maximum = Number.POSITIVE_INFINITY, aboveMaximum } = gradebook;
  for (const [index, { id, member }] of students.entries()) {
    const { row, isUnmarked } = summaries[index];
    if (member === undefined || isUnmarked) continue;
    const grade = { member, row };
    const { score, excused } = finalOf(grade.row);
    const obstacle =
      score === null && !excused ? "There is no score, because of a grader-error." : gradebook.obstacle(grade);
    if (obstacle !== undefined) attention.push({ id, kind: "not-uploaded", message: obstacle });
    else grades.push(grade);
    if (obstacle === undefined && aboveMaximum !== undefined && Number(score) > maximum) {
      attention.push({ id, kind: "not-uploaded", message: `The score is ${score}. ${aboveMaximum}` });
    }
  }
  grades.sort((a, b) => a.member.row.line - b.member.row.line);
  return { text: gradebook.render(grades), count: grades.length, attention };
}
