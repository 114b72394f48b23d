// What `import ... from "tiltgrade"` gives. Every name here is a promise to its users.

export type { CallFailure } from "../calls/case.js";
export { GraderError, UsageError } from "../common/errors.js";
export type {
  ClassResults,
  HiddenFailure,
  ResultRow,
  Status,
} from "../contracts/result.js";
export { type ClassOptions, gradeClass, gradeSubmission, type SubmissionOptions } from "./grade.js";
export { type Format, renderResult } from "./render.js";
export type { CheckResult, Failure, Result, TaskResult } from "./types.js";
