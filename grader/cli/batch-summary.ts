// What `batch` prints when it is done.
import { join } from "node:path";
import { groupBy } from "../common/group-by.js";
import type { Attention, ResultRow } from "../common/result.js";
import { count, plainLine } from "../common/text.js";
import type { Batch } from "../course/batch.js";
import type { Plan } from "../course/plan.js";
import { type Change, showStanding } from "../course/regrade.js";
import { OUTPUT } from "../course/store/layout.js";
import { inert } from "../report/lines.js";
import { headingOf, points } from "../report/wording.js";

const MAX_ROWS = 60;
const MAX_ITEMS = 10;
const LMS = { canvas: "Canvas", moodle: "Moodle", blackboard: "Blackboard", gradescope: "Gradescope" };

export function batchSummary(
  batch: Batch,
  plan: Plan,
  { out, similarity }: { out: string; similarity?: boolean },
): string {
  const { submissions: rows, attention = [] } = batch.results;
  const full = rows.filter(({ score, maxScore }) => score === maxScore).length;
  const ungraded = rows.filter(({ score }) => score === null).length;
  const source = plan.layout === "folder" ? "" : ` from a ${LMS[plan.layout]} export`;
  const { kind = "plain", gradebook } = plan.roster ?? {};
  const file = (name: keyof typeof OUTPUT): string => join(out, OUTPUT[name]);
  const lines = [
    ...(rows.length > MAX_ROWS ? [] : [...rows.map(rowLine), ""]),
    ...[...groupBy(attention, (item) => item.kind)].flatMap(([each, items]) =>
      section(headingOf(each), items.map(itemLine), OUTPUT.index),
    ),
    ...section("Scores that changed", batch.changes.map(changeLine), OUTPUT.changes),
    `Graded ${count(rows.length - ungraded, "submission")}${source}; ${full} with full marks.`,
    batch.reused > 0 &&
      `${batch.reused} had not changed, and ${batch.reused === 1 ? "its result was" : "their results were"} kept.`,
    ungraded > 0 && `${ungraded} could not be graded, through no fault of the students. The same command tries again.`,
    `Report: ${file("index")}`,
    `Grades: ${file("grades")}`,
    kind !== "plain" &&
      `Upload: ${file("upload")} (${count(batch.uploaded ?? 0, "student")}, for ${LMS[kind]}'s column "${gradebook?.column}")`,
    `Return: ${file("returnZip")}`,
    batch.changes.length > 0 && `Changes: ${file("changes")}`,
    similarity === true && `Similarity: ${file("similarity")}`,
  ];
  return `${lines.flatMap((line) => (line === false ? [] : inert(plainLine(line, 1000)))).join("\n")}\n`;
}

function rowLine(row: ResultRow): string {
  const { score, maxScore, adjusted } = row;
  const final = adjusted && points(adjusted);
  const earned = points({ score, maxScore });
  return `${earned.padStart(9)}  ${who(row)}${final && final !== earned ? `  -> ${final}` : ""}`;
}

function who({ id, name }: { id: string; name?: string }): string {
  return name && name !== id ? `${id} (${name})` : id;
}

function itemLine({ id, message }: Attention): string {
  return id === undefined ? message : `${id}: ${message}`;
}

function changeLine(change: Change): string {
  return `${who(change)}: ${showStanding(change.before)} -> ${showStanding(change.after)}. ${change.why}`;
}

function section(heading: string, items: string[], where: string): string[] {
  if (items.length === 0) return [];
  const more = items.length > MAX_ITEMS ? [`and ${items.length - MAX_ITEMS} more, in ${where}`] : [];
  return [`${heading} (${items.length})`, ...[...items.slice(0, MAX_ITEMS), ...more].map((item) => `  - ${item}`), ""];
}
