// The engine's types, for the cases and outcomes of 2048.
import type * as engine from "../../../grader/exercise/case.js";
import type { Check as EngineCheck } from "../../../grader/exercise/task.js";
import type { Prober as EngineProber, Trial as EngineTrial } from "../../../grader/judge/shrinking/prober.js";
import type { Case, Outcome } from "./case.js";

export type Observation = engine.Observation<Outcome>;
export type Fault = engine.Fault<Outcome>;
export type FailedCase = engine.FailedCase<Case, Outcome>;
export type Check = EngineCheck<Case, Outcome>;
export type Prober = EngineProber<Case, Outcome>;
export type Trial = EngineTrial<Case, Outcome>;
