// A variant's handout, and what is graded from it: the local tests, the game and the action.
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { withGrader } from "../../grader/assemble.js";
import { submissionOf } from "../../grader/exercise/examples.js";
import { pullRequest, runAction } from "../action/runner.js";
import { example, filesIn, gradeLocally, newHandout, put, start } from "../handout/student.js";
import { OF_2022 } from "../java/term-sources.js";
import { ROOT, runCli } from "../support/cli.js";
import { edited, REFERENCE } from "../support/sources.js";
import { checksOf, EDITS, mistakesOf, solution, variantFolder } from "./support.js";

const OWN_STUBS = "/** Our own words. */\nexport const MAX_PIECE = 2048;\n";

describe.each([
  {
    name: "the trailing pair",
    edits: EDITS.trailingPair,
    untrue: /leading|two nearest|on the right merge/,
    drawn: "|  2  2  2  .  |     |  .  .  4  2  |",
  },
  {
    name: "one merge a line, to 256",
    edits: [...EDITS.oneMerge, ...EDITS.winsAt(256)],
    untrue: /Four equal tiles make two|two 8s\. The|(a|is|the|makes|above|hold) 2048|\b1024/,
    drawn: "|  2  2  4  4  |     |  4  4  4  .  |",
  },
  {
    name: "a point a merge, to 4096",
    edits: [...EDITS.pointAMerge, ...EDITS.winsAt(4096)],
    untrue: /value is added|values? of (each|the) merged|4 \+ 8|(a|is|the|makes|above|hold) 2048/,
    drawn: "returns true, score +4\n",
  },
])("$name", ({ edits, untrue, drawn }) => {
  test("has a true assignment, tests that agree with the grader, and a game with no false alarm", async () => {
    const reference = solution(edits);
    const exercise = variantFolder(reference, { "rules.md": "<!-- a note -->\nOur rule costs $& 1." });
    const folder = await newHandout(["--exercise", exercise]);
    const files = filesIn(folder);
    expect(files["README.md"]).toContain("\n\nOur rule costs $& 1.\n\n");
    expect(files["README.md"]).toContain(drawn);
    expect(files["README.md"] + files["src/model.ts"]).not.toMatch(untrue);
    expect(files["src/model.ts"]).toContain(/MAX_PIECE = \d+/.exec(reference)[0]);
    expect(Object.keys(files).filter((path) => /^README\..*\.md/.test(path))).toEqual([]);
    expect(Object.keys(files).filter((path) => /a note -->|freeRow/.test(files[path]))).toEqual([]);

    mkdirSync(join(folder, "node_modules"));
    symlinkSync(join(ROOT, "node_modules", "esbuild"), join(folder, "node_modules", "esbuild"), "junction");
    const sources = [reference, REFERENCE, example("tilt.leaves-gap"), edited("col + 1 <", "col + 2 <", reference)];
    const graded = await withGrader({ exercise, jobs: 1 }, (grader) =>
      Promise.all(sources.map((text) => grader.grade(submissionOf("s", text, "model.ts")))),
    );
    const told = (result) => checksOf(result).map(({ title, score, failure }) => [title, score, failure?.mistake?.id]);
    for (const [index, text] of sources.entries()) {
      expect(told(await gradeLocally(folder, { "src/model.ts": text }))).toEqual(told(graded[index]));
    }
    expect(graded[0].score).toBe(640);
    expect(mistakesOf(graded[1])).toEqual(["ordinary-rules"]);

    const play = async (model: string) => {
      put(folder, { "src/model.ts": model });
      const { child, done } = start(process.execPath, ["scripts/play.js", "--seed", "a"], folder);
      child.stdin.end("wasd".repeat(10));
      return (await done).output;
    };
    expect(await play(reference)).not.toContain("npm test");
    expect(await play(REFERENCE)).toContain("gets a practice board wrong");
  }, 180_000);
});

test("the action grades from the handout's answers, and never loads the variant", async () => {
  const reference = solution(EDITS.oneMerge);
  const exercise = variantFolder(reference, { "skeleton/src/model.ts": OWN_STUBS });
  const folder = await newHandout(["--exercise", exercise]);
  const stored = Object.entries(filesIn(folder)).filter(([path]) => /^(src\/model|tests\/.*\.json$)/.test(path));
  expect(Object.fromEntries(stored)["src/model.ts"]).toBe(OWN_STUBS);

  const stubs = Object.fromEntries(stored);
  const base = {
    ...stubs,
    "src/model.ts": reference,
    "course.json": JSON.stringify({ exercise: "./ours" }),
    "ours/variant.json": JSON.stringify({ from: "2048" }),
    "ours/reference/model.ts": 'throw new Error("loaded");',
  };
  const { outputs, summary } = await runAction(pullRequest(base, { "src/model.ts": REFERENCE }), {
    config: "course.json",
  });
  expect(outputs).toMatchObject({ score: "570", "base-score": "640" });
  expect(summary).toContain("this course has changed a rule");

  const inJava = await runAction(pullRequest(stubs, { "game2048/Model.java": OF_2022 }), {});
  expect(inJava.summary).toMatch(/Java for the version fa22.*handout stores do not fit/s);

  // The ordinary handout must not take its place by accident.
  expect(await runCli(["handout", folder, "--update"])).toMatchObject({ code: 2 });
}, 120_000);
