import type { Field, Outcome, Rows, TaskId } from "./case.js";
import type { Fault, Observation } from "./engine-types.js";

/** Everything that can be compared in a task, the main field first. */
export function fieldsOf(task: TaskId): Field[] {
  return task === "tilt" ? ["board", "gained", "changed", "perspective"] : ["answer", "board", "perspective"];
}

/** The field that a call is about above all. */
export function mainField(expected: Outcome): Field {
  return expected.answer === undefined ? "board" : "answer";
}

export function sameRows(a: Rows, b: Rows): boolean {
  if (a === b) return true;
  if (a.length !== b.length) return false;
  // Plain loops: this runs for every call of every submission.
  for (let row = 0; row < a.length; row++) {
    const values = a[row];
    const others = b[row];
    if (values.length !== others.length) return false;
    for (let col = 0; col < values.length; col++) if (values[col] !== others[col]) return false;
  }
  return true;
}

export function differs(field: Field, expected: Outcome, actual: Outcome): boolean {
  return field === "board" ? !sameRows(expected.board, actual.board) : expected[field] !== actual[field];
}

/**
 * Compares an observation with the right outcomes, on the given fields.
 *
 * Once the main field is wrong, the rest of the case says nothing new: a wrong merge brings a wrong score with it.
 * So the comparison stops there, and only a check that is about the main field reports it.
 */
export function findFault(expected: Outcome[], observation: Observation, fields: Field[]): Fault | undefined {
  for (let step = 0; step < expected.length; step++) {
    const actual = observation.outcomes[step];
    if (actual === undefined) return observation.error && { kind: "error", step, error: observation.error };

    const main = mainField(expected[step]);
    if (differs(main, expected[step], actual)) {
      return fields.includes(main) ? { kind: "wrong", step, field: main, actual } : undefined;
    }
    const field = fields.find((other) => other !== main && differs(other, expected[step], actual));
    if (field !== undefined) return { kind: "wrong", step, field, actual };
    // The later calls were made on another board than the case meant.
    if (step + 1 < expected.length && differs("board", expected[step], actual)) return undefined;
  }
  return undefined;
}
