// Why a score in the gradebook differs from the earned one. Logic reads the codes; only `SENTENCES` has the words.
import { count, plainLine } from "../common/text.js";

/** What staff wrote beside a decision. */
interface Noted {
  note?: string;
}

/** What a late penalty takes off. */
interface Cost {
  percent: number;
  of: "earned" | "total";
}

/** The values that go with each code. Times are ready to show. */
interface Values {
  "attempt-counts": { number: number; of: number; label: string; rule: "best" | "first" | "last" };
  /** `place` is a branch or a tag, and `before` the deadline if that chose the commit. */
  "commit-counts": { commit: string; place?: string; before?: string };
  "slip-days-spent": { used: number; left: number; submitted: string; due: string };
  late: Cost & { amount: number; unit: "day" | "hour"; submitted: string; due: string };
  "marked-late": Cost;
  scaled: { from: number; to: number };
  marked: { title: string; score: number; of: number };
  unmarked: { title: string; of: number };
  "mark-noted": { note: string };
  "comment-points": { points: number };
  "earlier-kept": { earlier: number; now: number };

  "file-chosen": Noted & { file: string };
  "commit-chosen": Noted & { commit: string };
  "attempt-chosen": Noted & { attempt: string };
  "entry-given": Noted & { entry: string };
  "entry-taken": Noted & { entry: string };
  /** Said of an entry that matched nobody. */
  "entry-assigned": { student: string };
  "work-replaced": Noted & { file: string };
  "time-set": Noted & { submitted: string };
  extended: Noted & { until?: string };
  "extended-in-lms": { until: string };
  "extended-for-group": { until?: string };
  "score-set": Noted & { score: number };
  "points-added": Noted & { points: number };
  excused: Noted;
  "excused-in-lms": Noted;
  remark: { note: string };
  /** For staff alone. `item` limits it to one kind of attention item. */
  settled: { note: string; item?: string };
}

export type ReasonCode = keyof Values;
export type Reason<Code extends ReasonCode = ReasonCode> = { [Each in Code]: { code: Each } & Values[Each] }[Code];

const SENTENCES: { [Code in ReasonCode]: (values: Values[Code]) => string } = {
  "attempt-counts": ({ number, of, label, rule }) => `Attempt ${number} of ${of} (${label}) counts, as the ${rule}.`,
  "commit-counts": ({ commit, place, before }) =>
    `Commit ${commit}${place ? ` of the ${place}` : ""} was graded${before ? `, as the last before ${before}` : ""}.`,
  "slip-days-spent": ({ used, left, submitted, due }) =>
    `${count(used, "slip day")} used (handed in ${submitted}, due ${due}); ${left} left.`,
  late: ({ amount, unit, submitted, due, ...cost }) =>
    `${count(amount, unit)} late (handed in ${submitted}, due ${due}): ${taken(cost)}.`,
  "marked-late": (cost) => `Marked late: ${taken(cost)}.`,
  scaled: ({ from, to }) => `Scaled from ${from} points to ${to}.`,
  marked: ({ title, score, of }) => `${title}: ${score} of ${of}, marked by hand.`,
  unmarked: ({ title, of }) => `${title} (${count(of, "point")}) is not marked yet, so this score is not final.`,
  "mark-noted": ({ note }) => noted("About the marks", note),
  "comment-points": ({ points }) => `Staff's comments ${points > 0 ? "add" : "take off"} ${Math.abs(points)}.`,
  "earlier-kept": ({ earlier, now }) => `The earlier score of ${earlier} is kept in place of ${now}.`,

  "file-chosen": ({ file, note }) => noted(`Staff chose file ${file}`, note),
  "commit-chosen": ({ commit, note }) => noted(`Staff chose commit ${commit}`, note),
  "attempt-chosen": ({ attempt, note }) => noted(`Staff chose attempt ${attempt}`, note),
  "entry-given": ({ entry, note }) => noted(`Staff counted ${entry} as this student's work`, note),
  "entry-taken": ({ entry, note }) => noted(`Staff counted ${entry} as another student's work`, note),
  "entry-assigned": ({ student }) => `Staff gave this work to ${student}.`,
  "work-replaced": ({ file, note }) => noted(`Staff replaced the work with ${file}`, note),
  "time-set": ({ submitted, note }) => noted(`Staff set the time of handing in to ${submitted}`, note),
  extended: ({ until, note }) => noted(`The deadline was extended${until ? ` to ${until}` : ""}`, note),
  "extended-in-lms": ({ until }) => `The deadline was extended to ${until} in the gradebook.`,
  "extended-for-group": ({ until }) => `The deadline was extended${until ? ` to ${until}` : ""} for the group.`,
  "score-set": ({ score, note }) => noted(`Staff set the score to ${score}`, note),
  "points-added": ({ points, note }) =>
    noted(
      points === 0
        ? "Staff left the score as it is"
        : `Staff ${points > 0 ? "added" : "took off"} ${Number(Math.abs(points).toFixed(2))}`,
      note,
    ),
  excused: ({ note }) => noted("Excused", note),
  "excused-in-lms": () => "Excused in the gradebook.",
  remark: ({ note }) => noted("Staff noted", note),
  settled: ({ note }) => noted("Settled", note),
};

export function sentenceOf<Code extends ReasonCode>(reason: Reason<Code>): string {
  return plainLine(SENTENCES[reason.code](reason));
}

/** The reasons that have one of these codes, in their order. */
export function withCode<Code extends ReasonCode>(reasons: Reason[], ...codes: Code[]): Reason<Code>[] {
  return reasons.filter(({ code }) => codes.some((wanted) => wanted === code)) as Reason<Code>[];
}

function taken({ percent, of }: Cost): string {
  return percent === 0 ? "no penalty" : `${percent}% of the ${of === "total" ? "total" : "earned points"} is taken off`;
}

function noted(what: string, note: string | undefined): string {
  return note === undefined ? `${what}.` : `${what}: ${note.replace(/(?<![.!?…。！？])$/, ".")}`;
}
