import { describe, test } from "vitest";
import { expectToPass, listChecks } from "./support/task.js";

// One test for each check. The boards and their answers are in cases/atLeastOneMoveExists.json.
describe("atLeastOneMoveExists", () => {
  test.for(listChecks("atLeastOneMoveExists"))("%s", async ([, check], context) => {
    await expectToPass("atLeastOneMoveExists", check, context);
  });
});
