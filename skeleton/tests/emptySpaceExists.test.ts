import { describe, test } from "vitest";
import { expectToPass, listChecks } from "./support/task.js";

// One test for each check. The boards and their answers are in cases/emptySpaceExists.json.
describe("emptySpaceExists", () => {
  test.for(listChecks("emptySpaceExists"))("%s", async ([, check], context) => {
    await expectToPass("emptySpaceExists", check, context);
  });
});
