// The default exercise, as the engine's own functions want it.
import { exercise2048 } from "../../exercises/2048/exercise.js";
import { examples2048 } from "../../exercises/2048/suite/examples.js";
import { sourceRulesOf } from "../../grader/exercise/exercise.js";
import { buildSuite } from "../../grader/suite/suite.js";

export const EXERCISE = exercise2048();
export const EXAMPLES = examples2048();
export const SOURCES = sourceRulesOf(EXERCISE);
export const SETUP = EXERCISE.bindings[0].setup;
/** All that planning a batch reads of a suite. */
export const BARE_SUITE = { exercise: EXERCISE, maxScore: 640, tasks: [], fingerprint: "" };

export const suiteOf = (config, seed) => buildSuite(EXERCISE, config, seed);
