import { describe, test } from "vitest";
import { expectToPass, listChecks } from "./support/task.js";

// One test for each check. The boards and their answers are in cases/maxTileExists.json.
describe("maxTileExists", () => {
  test.for(listChecks("maxTileExists"))("%s", async ([, check], context) => {
    await expectToPass("maxTileExists", check, context);
  });
});
