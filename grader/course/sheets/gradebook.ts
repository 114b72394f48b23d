// What the gradebooks of all LMSs have in common: which column is filled, out of how many points, and the comment.

import { count, plainLine } from "../../common/text.js";
import type { Attention, ResultRow } from "../../contracts/result.js";
import { finalOf } from "../scale.js";
import type { Columns } from "./columns.js";
import type { Member, Roster } from "./member.js";
import { parseNumber } from "./numbers.js";
import { cellAt, type Table, tidy } from "./table.js";

const OUR_COMMENT = "Autograder:";

export interface Grade {
  member: Member;
  row: ResultRow;
}

/** How grades go back into an LMS. */
export interface Gradebook {
  /** The LMS's name. */
  system: string;
  /** The heading of the column that is filled. */
  column: string;
  /** The points that the LMS has for the assignment. */
  maximum?: number;
  /** What becomes of a grade above the maximum, where the LMS does not simply take it. */
  aboveMaximum?: string;
  /** What to know before uploading. */
  caution?: string;
  /** Why the LMS would not take this grade, if it would not. */
  obstacle(grade: Grade): string | undefined;
  render(grades: Grade[]): string;
}

/** What the instructor has said about where the grades go. */
export interface Target {
  /** The value of `--assignment`. */
  assignment?: string;
  /** The exercise's title, by which its column is recognised. */
  title: string;
  scaleTo?: number;
}

/** A gradebook, or else the reason why no upload is written. */
export type Destination = Pick<Roster, "gradebook" | "attention">;

/** A column of a gradebook that takes grades. */
export interface Assignment {
  column: number;
  heading: string;
  title: string;
  id?: string;
}

/** `none` is a gradebook that has no assignment, and `unclear` one of whose assignments none or several fit. */
export type Choice<T> =
  { kind: "chosen"; assignment: T; isByDefault: boolean } | { kind: "none" } | { kind: "unclear"; problem: string };

/** The assignment that was asked for; or else the only one, or the only one with the exercise's title in its own. */
export function chooseAssignment<T extends Assignment>(all: T[], columns: Columns, target: Target): Choice<T> {
  const assignments = all.filter(({ column }) => !columns.isUsed(column));
  for (const { column } of all) columns.use(column);
  const configured = columns.setting("grade");
  const wanted = target.assignment ?? configured;
  const fold = (text = ""): string => tidy(text).toLowerCase();
  const bearsTitle = ({ title }: T): boolean => fold(title).includes(fold(target.title));
  const fitting = assignments.filter((each) =>
    wanted === undefined
      ? assignments.length === 1 || bearsTitle(each)
      : [each.heading, each.title, each.id].map(fold).includes(fold(wanted)),
  );
  if (fitting.length === 1) {
    return { kind: "chosen", assignment: fitting[0], isByDefault: wanted === undefined && !bearsTitle(fitting[0]) };
  }
  if (assignments.length === 0 && wanted === undefined) return { kind: "none" };

  const choices = (fitting.length > 0 ? fitting : assignments).map(({ heading }) => `"${heading}"`).join(", ");
  const advice = choices ? `Give --assignment with one of ${choices}.` : "Create it, and export the gradebook again.";
  const problem = `${fitting.length > 0 || !wanted ? "Which assignment is this?" : `There is no assignment "${wanted}".`} ${advice}`;
  if (wanted === undefined) return { kind: "unclear", problem };
  throw columns.table.errorAt(columns.table.headingLine, undefined, problem);
}

/** A column that was taken only because it is the only one may be another assignment's. */
export function replacedGrades(choice: Choice<Assignment>, members: Member[]): Attention[] {
  if (choice.kind !== "chosen" || !choice.isByDefault) return [];
  const { column, title } = choice.assignment;
  const held = members.filter(({ row }) => !/^(|-|n\/a|needs grading|in progress)$/i.test(cellAt(row, column))).length;
  const message = `The upload fills "${title}", the gradebook's only assignment, which already holds ${count(held, "grade")}. If it is the right one, confirm that with --assignment "${title}". If not, export the gradebook again with the right one.`;
  return held > 0 ? [{ kind: "replaced-grades", message }] : [];
}

/** The points in a gradebook's cell or heading. */
export function readMaximum(table: Table, line: number, column: number | undefined, text: string): number | undefined {
  const maximum = parseNumber(text);
  if (maximum !== undefined || text === "") return maximum;
  throw table.errorAt(line, column, `"${text}" is not a number of points. Write it as 100 or 12.5.`);
}

export function noUpload(reason: string): Destination {
  return { attention: [{ kind: "not-uploaded", message: `No upload was written. ${reason}` }] };
}

/** Scores cannot be scaled to an assignment that has 0 points, so they go there only if "scaleTo" gives the total. */
export function destinationOf(gradebook: Gradebook, { scaleTo }: Target): Destination {
  const { system, column, maximum } = gradebook;
  const advice = `Give it its points in ${system} and download the file again, or set "scaleTo" in the configuration.`;
  if (maximum === 0 && scaleTo === undefined) return noUpload(`The assignment "${column}" has 0 points. ${advice}`);
  if (maximum !== undefined || scaleTo !== undefined) {
    return { gradebook: { ...gradebook, maximum: maximum || undefined }, attention: [] };
  }
  const message = `The roster does not say how many points "${column}" has, so the upload is not scaled. ${advice}`;
  return { gradebook, attention: [{ kind: "other-total", message }] };
}

export function cannotExcuse(system: string, { row }: Grade): string | undefined {
  return finalOf(row).excused ? `${system}'s upload cannot excuse a student; do that in its gradebook.` : undefined;
}

export function scoreText(row: ResultRow, most = Number.POSITIVE_INFINITY): string {
  return Math.min(Number(finalOf(row).score), most).toFixed(2);
}

/** What staff wrote stays, and a comment from an earlier upload is replaced. An LMS reads the cell as HTML. */
export function withComment(existing: string, row: ResultRow): string {
  const tasks = row.tasks.map(({ id, score, maxScore }) => `${id} ${score ?? "-"}/${maxScore}`).join(", ");
  const comments = (row.comments ?? []).map(({ text, file, line, outdated }) =>
    file === undefined || outdated ? `“${text}”` : `${file}:${line}: “${text}”`,
  );
  const ours = plainLine(
    [OUR_COMMENT, row.reason ?? `${tasks}.`, ...(row.adjusted?.reasons ?? []), ...comments].join(" "),
  );
  const escaped = ours
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    // Some spreadsheets part cells at a semicolon, and would take what follows for a formula.
    .replace(/;[\s"=+@-]+/g, (run) => run.replace(/[=+@-]/g, (sign) => `&#${sign.charCodeAt(0)};`));
  return `${existing.replace(new RegExp(`${OUR_COMMENT}.*`), "").trim()} ${escaped}`.trim();
}
