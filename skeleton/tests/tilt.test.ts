import { describe, test } from "vitest";
import { expectToPass, listChecks } from "./support/task.js";

// One test for each check. The boards and their answers are in cases/tilt.json.
describe("tilt", () => {
  test.for(listChecks("tilt"))("%s", async ([, check], context) => {
    await expectToPass("tilt", check, context);
  });
});
