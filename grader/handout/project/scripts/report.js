// Writes report.html, a page with every problem that the tests find.
import { createRequire } from "node:module";

process.exitCode = await createRequire(import.meta.url)("../tests/support/grader/index.cjs").writeReport();
