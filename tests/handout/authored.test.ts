// The handout of an exercise that an exercise.ts defines.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { exerciseFolder, gradeAll } from "../authoring/support.js";
import { ROOT, readStored, runCli } from "../support/cli.js";
import { filesIn, gradeLocally, installedHandout, npm, put, startVitest } from "./student.js";

const firstFailure = ({ tasks }) => tasks.flatMap(({ checks }) => checks).find(({ failure }) => failure)?.failure;

describe("of a class", () => {
  const examples = join(ROOT, "exercises", "deque", "fixtures", "examples");
  let folder: string;
  let stubs: string;
  beforeAll(async () => {
    folder = await installedHandout(["--exercise", "deque"]);
    stubs = readFileSync(join(folder, "src", "deque.ts"), "utf8");
  });

  test("gives each example the grader's points and mistake, on a case that is as short", async () => {
    const names = readdirSync(examples).filter((name) => name.endsWith(".ts"));
    const sources = names.map((name) => readFileSync(join(examples, name), "utf8"));
    const graded = await gradeAll("deque", sources, { seed: null }, "deque.ts");
    const told = (result) => [result.score, firstFailure(result)?.mistake?.id, firstFailure(result)?.calls.length];
    const local = [];
    for (const text of sources) local.push(await gradeLocally(folder, { "src/deque.ts": text }));
    expect(local.map(told)).toEqual(graded.map(told));
    expect(local.filter((result) => firstFailure(result)?.mistake).length).toBeGreaterThan(5);
  });

  test("does not let a student who works in Java hand in the stubs, and an update leaves that work alone", async () => {
    const java = readFileSync(join(examples, "right-ring.java"), "utf8");
    put(folder, { "src/deque.ts": stubs, "java/deque/ArrayDeque.java": java });
    expect(await npm(folder, "run", "hand-in")).toMatchObject({
      code: 1,
      output: expect.stringContaining("Your work is in java/"),
    });
    expect((await runCli(["handout", "--update"], { cwd: folder })).stdout).toContain("up to date");
    expect(readFileSync(join(folder, "java", "deque", "ArrayDeque.java"), "utf8")).toBe(java);
  });
});

describe("of a function", () => {
  const solution = (body: string) =>
    `import { START } from "./start.js";\nexport function total(list: number[]): number {\n  ${body}\n}\n`;
  const RIGHT = solution("return list.reduce((sumSoFar, item) => sumSoFar + item, START);");
  const SKIPS_FIRST = solution("return list.slice(1).reduce((lateSum, item) => lateSum + item, START);");
  let exercise: string;
  let folder: string;
  let files: Record<string, string>;
  beforeAll(async () => {
    exercise = exerciseFolder(
      `total: { checks: {
        any: { title: "Any list", points: 10, generate: fc.tuple(fc.array(fc.nat(99), { minLength: 1 })) },
        huge: { title: "Kept back", points: 5, hidden: true, examples: [[[777001, 5]]] } } }`,
      RIGHT,
      {
        "skeleton/src/code.ts": solution('throw new Error("TODO");'),
        "skeleton/src/start.ts": "export const START = 0;",
        "skeleton/package.json": '{ "scripts": { "demo": "node demo.js" } }',
        "skeleton/.env": "TOKEN=private",
        "fixtures/examples/total.skips-first.ts": SKIPS_FIRST,
        "fixtures/examples/total.caps.ts": solution("return Math.min(1e5, list.reduce((a, b) => a + b, START));"),
      },
      'mistakes: { "skips-first": "The first item counts too.", caps: "Huge sums are allowed." },',
    );
    folder = await installedHandout(["--exercise", exercise]);
    files = filesIn(folder);
  });

  test("holds the skeleton and a project, and nothing of the reference, the examples or a hidden check", () => {
    expect(JSON.parse(files["package.json"])).toMatchObject({
      name: "own",
      scripts: { test: "vitest run", demo: "node demo.js" },
    });
    expect(JSON.parse(files[".vscode/launch.json"]).inputs[0].options).toEqual(["total"]);
    expect(files["README.md"]).toMatch(/worth 15 points.*5 are for a hidden check.*`total` \| 15/s);
    readStored(join(folder, "tests", "support", "exercise.json"), "handout-exercise");
    const secrets = ["sumSoFar", "lateSum", "777001", "Kept back", "Huge sums", "TOKEN=private"];
    const all = Object.values(files).join("\n");
    expect(secrets.filter((secret) => all.includes(secret))).toEqual([]);
  });

  test("tells a task that is not started, and then names a mistake that is written in another way", async () => {
    expect((await gradeLocally(folder, {})).tasks[0].status).toBe("not-started");
    put(folder, {
      "src/code.ts": solution(
        "let sum = START;\n  for (let at = 1; at < list.length; at++) sum += list[at];\n  return sum;",
      ),
    });
    const { code, output } = await startVitest(folder, "run").done;
    expect(code).toBe(1);
    expect(output).toMatch(/worth 10 of the 15 points.*total\(\[1\]\)/s);
    expect(output).toContain("The first item counts too.");
  });

  test("is updated only from its own exercise", async () => {
    const refused = await runCli(["handout", folder, "--update"]);
    expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining("Give --exercise with the folder") });
    expect((await runCli(["handout", folder, "--update", "--exercise", exercise])).stdout).toContain("up to date");
  });
});
