// Why a score in the gradebook differs from the earned one. Logic reads the codes; the catalogue has the words, as `reason.CODE`.

import { plainLine } from "../common/text.js";
import { cleanValues } from "../messages/clean.js";
import { word } from "../messages/index.js";
import type { Values as Filled, Message } from "../messages/message.js";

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
  /** `before` is the deadline if that chose the commit. */
  "commit-counts": { commit: string; branch?: string; tag?: string; before?: string };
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

/** The reason as the catalogue takes it. */
export function messageOf({ code, ...given }: Reason): Message {
  const { note, points, ...rest }: Noted & { points?: number } & Record<string, unknown> = given;
  const values = Object.fromEntries(Object.entries(rest).filter(([, value]) => value !== undefined)) as Filled;
  if (note !== undefined) values.note = note.replace(/(?<![.!?…。！？])$/, ".");
  if (points !== undefined) values.change = points > 0 ? "more" : points < 0 ? "less" : "none";
  if (points !== undefined) values.points = Number(Math.abs(points).toFixed(2));
  return { code: `reason.${code}`, values: cleanValues(values, plainLine) };
}

export function sentenceOf(reason: Reason): string {
  return word(messageOf(reason)).message;
}

/** The reasons that have one of these codes, in their order. */
export function withCode<Code extends ReasonCode>(reasons: Reason[], ...codes: Code[]): Reason<Code>[] {
  return reasons.filter(({ code }) => codes.some((wanted) => wanted === code)) as Reason<Code>[];
}
