// What `import ... from "tiltgrade"` gives. Every name here is a promise to its users.
export { GraderError, UsageError } from "../common/errors.js";
export type {
  CheckResult,
  ClassResults,
  Failure,
  HiddenFailure,
  Result,
  ResultRow,
  Status,
  TaskResult,
} from "../common/result.js";
export { type ClassOptions, gradeClass, gradeSubmission, type SubmissionOptions } from "./grade.js";
export { type Format, renderResult } from "./render.js";
