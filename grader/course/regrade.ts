// Holds each student's score against the one that the last finished batch in the same folder gave.
import { UsageError } from "../common/errors.js";
import { groupBy } from "../common/group-by.js";
import { fingerprint } from "../common/hash.js";
import type { ScoreChange } from "../contracts/result.js";
import type { EarlierScore } from "./adjust.js";
import type { GradedStudent } from "./grade-student.js";
import type { Plan } from "./plan.js";
import { type Reason, sentenceOf } from "./reasons.js";
import { fold } from "./roster-index.js";
import type { Store } from "./store/store.js";
import type { Student } from "./student.js";

/** A student's score when a batch finished, and what it rested on. */
export interface ScoreRecord extends EarlierScore {
  id: string;
  /** The kind of roster and the student's id on it. Unlike `id`, it stays when their file gets another name. */
  member?: string;
  /** The ids of the entries that were the student's. */
  entries?: string[];
  earned: number | null;
  /** The reasons as they were shown. */
  reasons: string[];
  /** The same reasons as codes, in the same order. Release 0.1.0 stored none. */
  codes?: Reason[];
  /** An override was about this student or their work. */
  wasOverridden?: boolean;
  /** Fingerprints of the graded files, the suite and the grader. */
  work: string;
  suite: string;
  grader: string;
  /** The last batch had no result for this student. */
  absent?: boolean;
}

export interface Change extends ScoreChange {
  before?: ScoreRecord;
  after?: ScoreRecord;
}

/** Undefined after a `grader-error`, unless staff gave a score or an excusal. */
export function recordOf({ result, calculation }: GradedStudent, grader: string): ScoreRecord | undefined {
  const { base, score, maxScore, byHand, excused, reasons: codes } = calculation;
  if (score === null && !excused) return undefined;
  const restsOn = { work: fingerprint(JSON.stringify(result.files)), suite: result.grader.suite, grader };
  const reasons = codes.map(sentenceOf);
  return { id: result.id, earned: result.score, base, score, maxScore, byHand, reasons, codes, ...restsOn };
}

/** The scores that `--never-lower` keeps. Those that the last batch lowered by leaving it out come back. */
export function floorsFor(plan: Plan, { memory, out }: Store): Map<Student, ScoreRecord> {
  if (memory.isDamaged) {
    throw new UsageError(
      `The earlier scores in ${out} cannot be read, so none could be kept. Run without --never-lower, or give another --out.`,
    );
  }
  const { standings = [], lowered = [] } = memory.finished ?? {};
  const floors = new Map([...findRecords(plan, standings), ...findRecords(plan, lowered)]);
  // A score is not kept if it may rest on work that staff have since found to be somebody else's.
  return new Map(
    [...floors].filter(([student, { entries }]) => !student.lostEntries.some(({ id }) => entries?.includes(id))),
  );
}

/** Compares this batch's records, in the order of the plan's students, with the last one's. */
export function compareScores(
  plan: Plan,
  records: (ScoreRecord | undefined)[],
  earlier: ScoreRecord[] | undefined,
): { changes: Change[]; records: ScoreRecord[] } {
  const found = findRecords(plan, earlier ?? []);
  // A student with no score now, or with no result at all, keeps their record for the next batch.
  const present = plan.students.map((student, index) => {
    const { id, name } = student;
    const before = found.get(student);
    const record = records[index] ?? before;
    const member = memberKey(student, plan) ?? before?.member;
    const entries = records[index] ? student.entries.map((entry) => entry.id) : before?.entries;
    const wasOverridden = [student, ...student.partners].some(
      (each) => each.overrides.length + each.lostEntries.length,
    );
    return { id, name, before, after: record && { ...record, id, member, entries, wasOverridden, absent: undefined } };
  });
  const used = new Set(present.map(({ before }) => before));
  const gone = (earlier ?? []).filter((record) => !used.has(record));
  const changes = [...present, ...gone.map((before) => ({ id: before.id, before, after: undefined }))].flatMap(
    (each) => {
      const why = earlier && explainChange(each.before, each.after);
      return why ? [{ ...each, why }] : [];
    },
  );
  const kept = [...present.flatMap(({ after }) => after ?? []), ...gone.map((each) => ({ ...each, absent: true }))];
  return { changes, records: kept };
}

/** Each student's earlier record: by their place on the roster, else by id, else by id without a file's extension. */
function findRecords(plan: Plan, records: ScoreRecord[]): Map<Student, ScoreRecord> {
  const stem = (id: string): string => fold(id).replace(/\.[a-z]\w{0,4}$/, "");
  const ways: [(record: ScoreRecord) => string | undefined, (student: Student) => (string | undefined)[]][] = [
    [({ member }) => member, (student) => [memberKey(student, plan)]],
    [({ id }) => id, ({ id }) => [id]],
    [({ id }) => stem(id), ({ id, member }) => [stem(id), ...(member ? [member.id, ...member.aliases].map(fold) : [])]],
  ];
  const found = new Map<Student, ScoreRecord>();
  const free = new Set(records);
  for (const [keyOfRecord, keysOfStudent] of ways) {
    const byKey = groupBy([...free], keyOfRecord);
    for (const student of [...plan.students, ...plan.absent].filter((each) => !found.has(each))) {
      const candidates = keysOfStudent(student).flatMap((key) => (key === undefined ? [] : (byKey.get(key) ?? [])));
      const record = candidates.find((each) => free.has(each));
      if (record && free.delete(record)) found.set(student, record);
    }
  }
  return found;
}

function memberKey({ member }: Student, { roster }: Plan): string | undefined {
  return member && `${roster?.kind} ${member.id}`;
}

/** Why a score changed. Undefined where neither the earned score nor the final one did. */
export function explainChange(before: ScoreRecord | undefined, after: ScoreRecord | undefined): string | undefined {
  if (after === undefined) return before && !before.absent ? "The submission is no longer in the class." : undefined;
  if (before === undefined) return "It had no score before.";
  if (before.score === after.score && before.maxScore === after.maxScore && before.earned === after.earned)
    return undefined;

  const causes: string[] = [];
  if (before.earned !== after.earned) {
    if (before.work !== after.work) causes.push("The graded files changed.");
    if (before.suite !== after.suite) causes.push("The checks, their points or the seed changed.");
    if (before.grader !== after.grader) causes.push("The grader changed.");
    causes.push(`The code earned ${before.earned ?? "no score"} before, and ${after.earned ?? "no score"} now.`);
  }
  // Without codes the earlier reasons cannot be compared, so both sides are given whole.
  const formerly = before.codes ? "No longer" : "Before";
  causes.push(
    ...reasonsOnlyOf(after, before).map((reason) => `Now: ${reason}`),
    ...reasonsOnlyOf(before, after).map((reason) => `${formerly}: ${reason}`),
  );
  return causes.join(" ") || "The checks' points changed.";
}

/** The sentences of the reasons that `some` has and `other` lacks. */
function reasonsOnlyOf(some: ScoreRecord, other: ScoreRecord): string[] {
  const unmatched = other.codes?.map((code) => JSON.stringify(code)) ?? [];
  return some.reasons.filter((_, index) => {
    const match = unmatched.indexOf(JSON.stringify(some.codes?.[index]));
    if (match !== -1) unmatched.splice(match, 1);
    return match === -1;
  });
}

export function showScore(score: ScoreChange["before"]): string {
  if (score === undefined) return "no score";
  return score.score === null ? "excused" : `${score.score}/${score.maxScore}`;
}
