// The local tests of 2048, as they are bundled into its handout.
import { localTests } from "../../../grader/handout/local/index.js";
import { BOARD_RUNNER, typescriptBindings } from "../typescript/binding.js";
import { BOARD_DRIVER } from "../typescript/driver.js";
import { stored2048 } from "./stored.js";

// The driver has the given files in it, and only the grader's own type check reads their text.
const kind = stored2048(() => typescriptBindings(() => ""));

export const { openCopy, openTests, newReporter, writeReport, handIn } = localTests(kind, BOARD_DRIVER, BOARD_RUNNER);
