// `tiltgrade new` and `tiltgrade check`, as an author runs them.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, runCli, tempFolder } from "../support/cli.js";
import { exerciseFolder } from "./support.js";

test("a new exercise has types that an editor finds, and is never written over other work", async () => {
  const folder = join(tempFolder(), "My Exercise");
  expect((await runCli(["new", folder])).stdout).toContain("exercise.ts");
  const definition = readFileSync(join(folder, "exercise.ts"), "utf8");
  expect(definition).toContain('id: "my-exercise"');

  const typeCheck = () =>
    execFileSync(process.execPath, [join(ROOT, "node_modules", "typescript", "bin", "tsc"), "-p", folder], {
      encoding: "utf8",
    });
  expect(typeCheck()).toBe("");
  writeFileSync(
    join(folder, "exercise.ts"),
    definition.replace("fc.string(", "fc.strng(").replace("points: 5", 'points: "5"'),
  );
  expect(typeCheck).toThrow(
    expect.objectContaining({ stdout: expect.stringMatching(/not assignable to type 'number'.*strng/s) }),
  );

  expect(await runCli(["new", folder])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("nothing was written"),
  });
});

test.each(["", "generate: fc.tuple(fc.nat()), count: 1"])(
  "for a mutant that survives, check prints the example that kills it: %s",
  async (generator) => {
    const reference = "export const isAdult = (age: number) => age >= 18;";
    const check = (examples: string) => {
      const tasks = `isAdult: { checks: { a: { title: "A", points: 1, examples: [[3], [40], ${examples}], ${generator} } } }`;
      return runCli(["check", "--exercise", exerciseFolder(tasks, reference)]);
    };
    const weak = await check("");
    expect(weak.code).toBe(1);
    const [, example] = /add this to the "examples" of a check of isAdult, .*:\s+(\[.*\])/.exec(weak.stdout);
    expect(example).toBe("[18]");
    expect(await check(example)).toMatchObject({ code: 0, stdout: expect.stringContaining("The check passed.") });
  },
);
