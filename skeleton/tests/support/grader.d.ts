// The parts of the grader that these tests use: how it reads and compiles your code, and how it words a failure.
// `tiltgrade handout` writes them to grader.js, beside this file.
import type { CaseError, CaseEvent, Outcome, Rows, SideName } from "../../checks/case.js";
import type { Picture } from "../../checks/draw.js";

export interface SourceError {
  message: string;
  file?: string;
  line?: number;
}

export interface CompiledFile {
  path: string;
  text: string;
  /** A function for `define` of guest.js, with its source map. */
  code: string;
  map: string;
  /** What each of its imports stands for, in the form that `define` of guest.js takes. */
  links: string;
}

/** src/model.ts and the helpers that it imports: all that is graded. */
export interface Work {
  files: CompiledFile[];
  /** Why no task can be run. */
  fatal?: SourceError;
  /** What could go unnoticed until after handing in: syntax errors, refused imports, edits to given files. */
  surprises: string[];
  /** Takes out the top-level statement that failed, as `Realm.progress` names it. False if there is none. */
  leaveOut(progress: Float64Array, error: CaseError): boolean;
  /** If a task threw this message because it reached a syntax error or a refused import, that problem. */
  problemBehind(message: string): SourceError | undefined;
}

export interface Failure {
  board: Rows;
  startScore: number;
  sides: SideName[];
  /** For each call, what happens just before it. */
  events?: CaseEvent[][];
  /** After earlier calls or events, the board as it stood before the last call. */
  before?: Rows;
  expected: Outcome;
  actual?: Outcome;
  /** The case does not fail alone. */
  afterOtherCases?: boolean;
}

export function readWork(root: string): Promise<Work>;
export function describeFailure(task: string, failure: Failure): string[];
export function picturesOf(failure: Failure): Picture[];
/** Such as `src/model.ts:12: the message`. */
export function withPlace(error: SourceError): string;
export function statusWords(status: string): string;
/** Without colour codes and control characters. */
export function plainText(text: string, limit?: number): string;
