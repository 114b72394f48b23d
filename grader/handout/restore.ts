// Makes a suite from the data in a handout. It runs nothing that it reads, and trusts none of it.

import { UsageError } from "../common/errors.js";
import { sha256 } from "../common/hash.js";
import type { CourseTotal } from "../contracts/result.js";
import type { StoredKind } from "../exercise/stored.js";
import type { Task } from "../exercise/task.js";
import { decodeText } from "../files/decode.js";
import { describePlace } from "../files/json-file.js";
import { validatorOf } from "../files/schema.js";
import { explainSchemaErrors, type JsonPath } from "../files/schema-errors.js";
import type { GradedSuite } from "../grader.js";
import { say } from "../messages/index.js";
import { COURSE_PATH, casesPath, EXERCISE_PATH, type StoredExercise, type StoredTask } from "./stored-format.js";

/** The bytes of a file of the handout; undefined if there is none. */
export type ReadFile = (path: string) => Uint8Array | undefined;

export interface StoredSuite extends GradedSuite {
  course: CourseTotal;
  /** How many checks the handout leaves out. */
  hiddenChecks: number;
}

/** Any fault in the data is a `UsageError` that names the file. */
export function restoreSuite(read: ReadFile, kinds: StoredKind[]): StoredSuite {
  const { id, title, tasks: ids, kind: kindId, data } = readExercise(read);
  const kind = kinds.find((each) => each.id === kindId);
  if (kind === undefined) throw damaged(EXERCISE_PATH, ["kind"], `This tiltgrade does not know "${kindId}".`);
  requireValid(data, kind.schemas.data, EXERCISE_PATH, ["data"]);

  const stored = ids.map((task) => readStored<StoredTask>(read, casesPath(task), "handout-cases"));
  const tasks = ids.map((task, index) => restoreTask(kind, data, task, stored[index]));
  const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);
  const publicPoints = sum(tasks.flatMap(({ checks }) => checks.map(({ points }) => points)));
  return {
    exercise: { id, title, bindings: kind.bindings(data) },
    tasks,
    suspects: stored.every(({ suspects }) => suspects !== false),
    fingerprint: sha256(Buffer.concat(ids.flatMap((task) => read(casesPath(task)) ?? []))).slice(0, 16),
    // Cases that release 1 wrote come with no total.
    course: readCourseTotal(read) ?? { maxScore: publicPoints + sum(stored.map(({ hidden }) => hidden.points)) },
    hiddenChecks: sum(stored.map(({ hidden }) => hidden.checks)),
  };
}

export function readExercise(read: ReadFile): StoredExercise {
  return readStored(read, EXERCISE_PATH, "handout-exercise");
}

export function readCourseTotal(read: ReadFile): CourseTotal | undefined {
  if (read(COURSE_PATH) === undefined) return undefined;
  const { maxScore, scaleTo, byHand } = readStored<CourseTotal>(read, COURSE_PATH, "handout-total");
  return { maxScore, scaleTo, byHand };
}

function restoreTask(kind: StoredKind, data: object, id: string, { checks }: StoredTask): Task {
  const placed = checks.flatMap(({ cases }, check) =>
    cases.map((answered, at) => ({ answered, place: ["checks", check, "cases", at] })),
  );
  for (const { answered, place } of placed) requireValid(answered, kind.schemas.case, casesPath(id), place);
  const logic = kind.task(
    data,
    id,
    placed.map(({ answered }) => answered),
  );
  if (logic === undefined) throw damaged(EXERCISE_PATH, ["tasks"], `The exercise has no task "${id}".`);
  const unanswered = placed.find(({ answered }) => logic.rules.countCalls(answered) !== answered.expected.length);
  if (unanswered) throw damaged(casesPath(id), unanswered.place, "It does not have one answer for each call.");
  return { ...logic, checks };
}

function readStored<T>(read: ReadFile, path: string, schema: string): T {
  const bytes = read(path);
  if (bytes === undefined) throw new UsageError(say("handout.gone", { path }));
  let value: unknown;
  try {
    value = JSON.parse(decodeText(bytes));
  } catch {
    throw damaged(path, [], "It is not JSON.");
  }
  requireValid(value, schema, path, []);
  return value as T;
}

function requireValid(value: unknown, schema: string, path: string, within: JsonPath): void {
  const validate = validatorOf(schema);
  if (validate(value)) return;
  const { place, problem } = explainSchemaErrors(validate.errors ?? []);
  throw damaged(path, [...within, ...place], problem);
}

function damaged(path: string, place: JsonPath, problem: string): UsageError {
  const cause = place.length === 0 ? problem : `${describePlace(place)}: ${problem}`;
  return new UsageError(say("handout.damaged", { path, cause }));
}
