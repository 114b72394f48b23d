// The cases of the default binding, which calls functions and methods with JSON values.
import type { FailureBase } from "../contracts/result.js";

export type Json = null | boolean | number | string | Json[] | { [name: string]: Json };

/** The method of a call that makes an object. */
export const NEW = "new";

/** A value that JSON cannot hold is described by an object with this one field, such as `{ $notJson: "NaN" }`. */
export const NOT_JSON = "$notJson";

export interface Call {
  /** The name of the object, where a case has more than one. */
  on?: string;
  method: string;
  args: Json[];
}

/** One call of a function. */
export interface FunctionCase {
  args: Json[];
}

/** Calls of a class, in order. The first call on each object is its `new`. */
export interface SequenceCase {
  calls: Call[];
}

export type CallsCase = FunctionCase | SequenceCase;

export interface Thrown {
  /** The error's class, without its package. */
  name: string;
  message: string;
  file?: string;
  line?: number;
}

/** What came of one call. */
export interface CallOutcome {
  /** Absent where the call returned nothing, or threw. */
  returned?: Json;
  /** The language has one value for both null and undefined, as Java does, and `returned` is that. */
  orUndefined?: true;
  /** Only in a task that is meant to throw. In any other, an error ends the case as a crash. */
  threw?: Thrown;
  /** The arguments after the call, in a task that compares them. */
  args?: Json[];
  /** The call returned, but what it gave was lost with the sandbox when a later call ran out of memory. */
  lost?: true;
}

/** A file that a student can paste into their project to meet a failure in a debugger. */
export interface PastedTest {
  file: string;
  code: string;
}

/** The smallest case found that fails a check. A function has `args`, and a class has `calls`. */
export interface CallFailure extends FailureBase {
  args?: Json[];
  /** Ends at the first call that goes wrong. Each earlier one has its right outcome. */
  calls?: (Call & Pick<CallOutcome, "returned" | "threw">)[];
  /** The name of the function or the class. */
  subject: string;
  /** Holds only what was compared. */
  expected: CallOutcome;
  actual?: CallOutcome;
  /** How the two were compared, where that was not exactly. */
  tolerance?: number;
  anyOrder?: true | "deep";
  /** How much of a thrown error has to be right. */
  throws?: true | "name" | "message";
  test?: PastedTest;
}

export function isSequence(question: CallsCase): question is SequenceCase {
  return "calls" in question;
}

/** A function's case is one call, of a method with no name. */
export function callsOf(question: CallsCase): Call[] {
  return isSequence(question) ? question.calls : [{ method: "", args: question.args }];
}

/** What stands for a value that JSON cannot hold, such as "a promise". Undefined for any other value. */
export function descriptionOf(value: Json | undefined): string | undefined {
  const described = typeof value === "object" && value !== null && !Array.isArray(value) ? value[NOT_JSON] : undefined;
  return typeof described === "string" ? described : undefined;
}

/** What the object of a call is called in code that a student reads: `arrayDeque` for an `ArrayDeque`. */
export function variableOf(subject: string, { on }: Call): string {
  return on ?? (/^[A-Z][a-z]+[A-Z]/.test(subject) ? subject[0].toLowerCase() + subject.slice(1) : `my${subject}`);
}
