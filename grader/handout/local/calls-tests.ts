// The local tests of an exercise of the default binding, as they are bundled into its handout.

import { CALLS_RUNNER } from "../../calls/bindings.js";
import { STORED_CALLS } from "../../calls/stored.js";
import { CALLS_DRIVER } from "../../calls/typescript/driver.js";
import { localTests } from "./index.js";

export const { openCopy, openTests, newReporter, writeReport, handIn } = localTests(
  STORED_CALLS,
  CALLS_DRIVER,
  CALLS_RUNNER,
);
