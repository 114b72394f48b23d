// The download from Blackboard's Grade Center, and the file that it takes back.
import { stringify } from "csv-stringify/sync";
import type { Columns } from "./columns.js";
import {
  type Assignment,
  cannotExcuse,
  chooseAssignment,
  type Destination,
  destinationOf,
  type Grade,
  noUpload,
  readMaximum,
  replacedGrades,
  scoreText,
  type Target,
  withComment,
} from "./gradebook.js";
import type { Roster } from "./member.js";
import { cellAt, columnOf, tidy } from "./table.js";

/** Such as `Project 0 [Total Pts: 100 Score] |1344236`. A calculated column has "up to" before its points. */
const GRADE_COLUMN =
  /^(?<title>.*) \[[^[\]:]*: ?(?<upTo>[^\d[\]]*)(?<points>\d[\d.,]*) ?(?<display>[^[\]]*)\] ?\| ?(?<id>\d+)$/;
/** In a column that is shown in one of these ways, a number does not stand for points. */
const NOT_POINTS = /^(percentage|letter|text|complete)/i;
const IDENTITY = ["Last Name", "First Name", "Username", "Student ID"];
const FEEDBACK = ["Grading Notes", "Notes Format", "Feedback to Learner", "Feedback Format"];
const OWN_COLUMN = /^(last access|availability|child course id)$/i;

type GradeColumn = Assignment & { points: string; display: string };

export function isBlackboardSheet(columns: Columns): boolean {
  return columns.has("Username") && columns.table.headings.some((heading) => GRADE_COLUMN.test(tidy(heading)));
}

/** Its students are read as those of a plain roster. */
export function withBlackboardUpload(roster: Roster, columns: Columns, target: Target): Roster {
  const assignments = roster.table.headings.map(tidy).flatMap((heading, column): GradeColumn[] => {
    const { title, id, upTo, points, display } = GRADE_COLUMN.exec(heading)?.groups ?? {};
    return upTo === "" ? [{ column, heading, title, id, points, display }] : [];
  });
  const choice = chooseAssignment(assignments, columns, target);
  columns.expect((heading) => GRADE_COLUMN.test(heading) || OWN_COLUMN.test(heading) || FEEDBACK.includes(heading));
  if (choice.kind === "unclear") return { ...roster, ...noUpload(choice.problem) };
  if (choice.kind === "none") {
    return { ...roster, ...noUpload("The roster has only calculated columns. Download the assignment's column.") };
  }
  const { gradebook, attention } = uploadTo(roster, choice.assignment, target);
  return {
    ...roster,
    gradebook,
    attention: gradebook ? [...attention, ...replacedGrades(choice, roster.members)] : attention,
  };
}

function uploadTo({ table }: Roster, { column, heading, points, display }: GradeColumn, target: Target): Destination {
  if (NOT_POINTS.test(display)) {
    const advice = 'Set its primary display to "Score", and download it again.';
    return noUpload(`Blackboard shows "${heading}" as ${display}, and would not read a number as points. ${advice}`);
  }
  const placesOf = (names: string[]): number[] => names.flatMap((name) => columnOf(table.headings, [name]) ?? []);
  const [username] = placesOf(["Username"]);
  const feedback = placesOf(FEEDBACK).length === FEEDBACK.length ? placesOf(FEEDBACK) : [];
  const kept = [...placesOf(IDENTITY), column, ...feedback];
  const filled = ({ member, row }: Grade): string[] => {
    const cells = member.row.cells.with(column, scoreText(row));
    if (feedback.length === 0) return cells;
    const [, , comment, format] = feedback;
    return cells.with(comment, withComment(cells[comment], row)).with(format, "HTML");
  };
  return destinationOf(
    {
      system: "Blackboard",
      column: heading,
      maximum: readMaximum(table, table.headingLine, column, points.replace(/,(?=\d{3}\b)/g, "")),
      obstacle: (grade) =>
        cellAt(grade.member.row, username) === ""
          ? "Blackboard finds a student by Username, and the roster has none for this one."
          : cannotExcuse("Blackboard", grade),
      render: (grades) => {
        const records = [table.headings, ...grades.map(filled)].map((cells) =>
          kept.map((place) => cells[place].trim()),
        );
        return stringify(records, { quoted: true, quoted_empty: true });
      },
    },
    target,
  );
}
