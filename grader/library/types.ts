// A result's types as the library exports them. `F` is the kind of its failures: by default, the default exercise's.
import type { DefaultFailure } from "../../exercises/types.js";
import type * as stored from "../contracts/result.js";

export type Failure = DefaultFailure;
export type CheckResult<F = Failure> = stored.CheckResult<F>;
export type TaskResult<F = Failure> = stored.TaskResult<F>;
export type Result<F = Failure> = stored.Result<F>;
