// Writes hand-in.zip, which holds exactly what is graded: the file with the tasks, and the helper files that it imports.
import { createRequire } from "node:module";

process.exitCode = await createRequire(import.meta.url)("../tests/support/grader/index.cjs").handIn();
