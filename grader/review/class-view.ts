// The whole class for the page: a short line for each student, and nothing of their code.
import { resolve } from "node:path";
import { fingerprint } from "../common/hash.js";
import type { StudentSummary } from "../course/grade-students.js";
import type { Plan } from "../course/plan.js";
import type { Conclusion } from "../course/publish.js";
import { reviewKeyOf } from "../course/reviews/match.js";
import { finalOf } from "../course/scale.js";
import { OUTPUT } from "../course/store/layout.js";
import { attentionHeading } from "../report/views/attention.js";
import type { ClassView, ListedStudent } from "./api.js";
import type { LiveClass } from "./live-class.js";

export function classView(live: LiveClass): ClassView {
  const { plan, summaries, results } = live.conclusion;
  const keys = new Map([...plan.students, ...plan.absent].map((student) => [student.id, reviewKeyOf(student)]));
  const owned = new Set(plan.reviews.byStudent.values());
  const uses = new Map<string, number>();
  for (const { work } of summaries) {
    for (const id of new Set(work?.marking.comments.map(({ comment }) => comment)))
      uses.set(id, (uses.get(id) ?? 0) + 1);
  }
  return {
    id: classIdOf(live),
    title: live.options.suite.exercise.title,
    total: plan.total,
    manual: (plan.settings.manual ?? []).map(({ id, title = id, points }) => ({ id, title, points })),
    students: [
      ...summaries.map((summary) => listed(summary, plan)),
      ...(results.absent ?? []).map(({ id, rosterId = id, name, section, excused }): ListedStudent => {
        return { key: rosterId, id, name, section, score: null, isExcused: excused, state: "absent", mistakes: [] };
      }),
    ],
    comments: [...plan.reviews.comments].map(([id, text]) => ({ id, ...text, uses: uses.get(id) ?? 0 })),
    attention: (results.attention ?? [])
      .filter(({ kind }) => kind !== "unmarked")
      .map(({ id, ...item }) => ({
        ...item,
        heading: attentionHeading(item.kind),
        student: id && (keys.get(id) ?? id),
      })),
    decisions: [...plan.reviews.files.values()]
      .filter((file) => !owned.has(file))
      .flatMap(({ value: { student, decisions = [] } }) => decisions.map((decision) => ({ student, decision }))),
    files: resultFilesOf(live.conclusion),
  };
}

/** The same for one reviews folder on every run. */
export function classIdOf({ folder }: LiveClass): string {
  return fingerprint(resolve(folder.path));
}

export function resultFilesOf({ upload, plan }: Conclusion): string[] {
  const { index, grades, returnZip, similarity } = OUTPUT;
  return [
    ...(upload ? [OUTPUT.upload] : []),
    grades,
    returnZip,
    index,
    ...(plan.choices.similarity ? [similarity] : []),
  ];
}

function listed({ row, work, isUnmarked }: StudentSummary, { roster }: Plan): ListedStudent {
  const { id, rosterId, name, section, manual } = row;
  const { score, excused } = finalOf(row);
  const { state = "unreviewed", mistakes = [] } = work?.marking ?? {};
  // A score or an excusal from staff leaves nothing to mark.
  const needsNothing = state === "unreviewed" && (excused || (manual && !isUnmarked));
  return {
    ...{ key: rosterId ?? id, id, name, section, score, mistakes },
    isExcused: excused,
    isStranger: (roster && rosterId === undefined) || undefined,
    state: needsNothing ? "reviewed" : state,
  };
}
