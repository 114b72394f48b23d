// What `batch` prints when it is done.
import { join } from "node:path";
import { groupBy } from "../common/group-by.js";
import { count, plainLine } from "../common/text.js";
import type { Attention, ScoreChange } from "../contracts/result.js";
import type { FinishedBatch } from "../course/batch.js";
import type { Plan } from "../course/plan.js";
import { showScore } from "../course/regrade.js";
import { OUTPUT } from "../course/store/layout.js";
import { inert } from "../report/lines.js";
import { type Person, peopleOf, resultOf } from "../report/people.js";
import { headingOf, points } from "../report/wording.js";

const MAX_ROWS = 60;
const MAX_ITEMS = 10;
const LMS = {
  canvas: "Canvas",
  moodle: "Moodle",
  blackboard: "Blackboard",
  brightspace: "Brightspace",
  gradescope: "Gradescope",
};

export function batchSummary(batch: FinishedBatch, plan: Plan, out: string): string {
  const { submissions, absent = [], attention = [], changes = [] } = batch.results;
  const people = peopleOf(submissions, absent, attention);
  const rows = people.filter(({ isAbsent }) => !isAbsent).flatMap((person) => resultOf(person) ?? []);
  const full = rows.filter(({ score, maxScore }) => score === maxScore).length;
  const ungraded = rows.filter(({ score }) => score === null).length;
  const reused = rows.filter(({ id }) => batch.reused.has(id)).length;
  const open = attention.filter(({ settled }) => settled === undefined);
  const settled = attention.filter((item) => item.settled !== undefined);
  const warnings = open.filter(({ kind }) => kind === "setting-left-out");
  const listed = open.filter((item) => !warnings.includes(item));
  const unmarked = open.filter(({ kind }) => kind === "unmarked").length;
  const source = plan.layout === "folder" ? "" : ` from a ${LMS[plan.layout]} export`;
  const gradebook = plan.roster?.gradebook;
  const file = (name: keyof typeof OUTPUT): string => join(out, OUTPUT[name]);
  const lines = [
    ...(people.length > MAX_ROWS ? [] : [...people.map(personLine), ""]),
    ...[...groupBy(listed, (item) => item.kind)].flatMap(([each, items]) =>
      section(headingOf(each), items.map(itemLine), OUTPUT.index),
    ),
    ...section("Settled", settled.map(settledLine), OUTPUT.index),
    ...section("Scores that changed", changes.map(changeLine), OUTPUT.changes),
    `Graded ${count(rows.length - ungraded, "submission")}${source}; ${full} with full marks.`,
    reused > 0 && `${reused} had not changed, and ${reused === 1 ? "its result was" : "their results were"} kept.`,
    ungraded > 0 && `${ungraded} could not be graded, through no fault of the students. The same command tries again.`,
    attention.length > 0 &&
      `Needs attention: ${open.length}${settled.length > 0 ? `, with ${settled.length} settled` : ""}.`,
    batch.javaWall !== undefined &&
      (batch.javaWall.isUp
        ? "Java ran inside bubblewrap, with no network and none of your files."
        : `Java ran behind its allow-list alone: ${batch.javaWall.why}.`),
    `Report: ${file("index")}`,
    `Grades: ${file("grades")}`,
    gradebook !== undefined &&
      `Upload: ${file("upload")} (${count(batch.uploaded ?? 0, "student")}, for ${gradebook.system}'s column "${gradebook.column}")`,
    unmarked > 0 &&
      `Not marked yet${gradebook ? ", and left out of the upload" : ""}: ${unmarked}. Mark them with "tiltgrade review".`,
    gradebook?.caution !== undefined && gradebook.caution,
    plan.suggestions.length > 0 &&
      `Matches by name: ${file("suggestedOverrides")} (check them, and give a copy to --overrides)`,
    `Return: ${file("returnZip")}${plan.showsHidden ? " (the cases of hidden checks are shown)" : ""}`,
    changes.length > 0 && `Changes: ${file("changes")}`,
    plan.choices.similarity === true && `Similarity: ${file("similarity")}`,
    // These come last, where they cannot have scrolled away.
    ...warnings.flatMap(({ message }) => ["", `Warning: ${message}`]),
  ];
  return `${lines.flatMap((line) => (line === false ? [] : inert(plainLine(line, 1000)))).join("\n")}\n`;
}

function settledLine({ id, kind, settled }: Attention): string {
  return `${id === undefined ? "" : `${id}: `}${headingOf(kind)}. ${settled}`;
}

/** What the code earned, and then the grade if that is something else. */
function personLine(person: Person): string {
  const { row, isAbsent, isExcused } = person;
  const result = resultOf(person);
  const earned = result && !isAbsent ? points(result) : isExcused ? "excused" : "absent";
  const final = result?.adjusted && points(result.adjusted);
  return `${earned.padStart(9)}  ${who(row)}${final && final !== earned ? `  -> ${final}` : ""}`;
}

function who({ id, name }: { id: string; name?: string }): string {
  return name && name !== id ? `${id} (${name})` : id;
}

function itemLine({ id, message }: Attention): string {
  return id === undefined ? message : `${id}: ${message}`;
}

function changeLine(change: ScoreChange): string {
  return `${who(change)}: ${showScore(change.before)} -> ${showScore(change.after)}. ${change.why}`;
}

function section(heading: string, items: string[], where: string): string[] {
  if (items.length === 0) return [];
  const more = items.length > MAX_ITEMS ? [`and ${items.length - MAX_ITEMS} more, in ${where}`] : [];
  return [`${heading} (${items.length})`, ...[...items.slice(0, MAX_ITEMS), ...more].map((item) => `  - ${item}`), ""];
}
