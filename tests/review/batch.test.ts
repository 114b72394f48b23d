// What `batch` makes of a reviews folder.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { anchorAt } from "../../grader/course/reviews/anchors.js";
import { ReviewFolder } from "../../grader/course/reviews/folder.js";
import { workOf } from "../../grader/course/reviews/marking.js";
import { filesBelow, readCsv } from "../course/support.js";
import { readStored, runCli, tempFolder } from "../support/cli.js";
import { ARGUMENTS, courseFolder, MISTAKE, RIGHT, uploadedGrades, uploadIn } from "./support.js";

const review = (student: string, rest = {}) =>
  JSON.stringify({ schemaVersion: 1, exercise: "deque", student, ...rest });
const comment = (text: string, rest = {}) => JSON.stringify({ schemaVersion: 1, text, ...rest });

test("marks, comments and decisions reach every file, give way to the overrides, and follow changed code", async () => {
  const lines = RIGHT.split("\n");
  const [kept, removed] = ["addFirst", "addLast"].map((text) => lines.findIndex((line) => line.includes(text)) + 1);
  const at = (line: number) => anchorAt([{ path: "deque.ts", lines }], { file: "deque.ts", line });
  const course = courseFolder({
    "tiltgrade-reviews/comments/name.json": comment("<b>Name it</b>;=1+1\nbetter", { points: -2, item: "style" }),
    "tiltgrade-reviews/comments/fine.json": comment("Fine."),
    "tiltgrade-reviews/comments/all.json": comment("Think of the empty deque.", { mistake: MISTAKE }),
    "tiltgrade-reviews/students/2.json": review("2", {
      work: workOf({ language: "typescript", files: [{ text: RIGHT }] } as never),
      marks: { style: 10 },
      comments: [
        { id: "a", comment: "name", at: at(kept) },
        { id: "b", comment: "fine", at: at(removed) },
      ],
    }),
    "tiltgrade-reviews/students/4.json": review("4", { decisions: [{ id: "a", submission: "final" }] }),
    "tiltgrade-reviews/students/1.json": review("1", {
      marks: { style: 5 },
      decisions: [{ id: "a", adjustment: "-5", reason: "Once" }],
    }),
    "tiltgrade-reviews/students/gone.json": review("gone", { done: true, decisions: [{ id: "a", excused: "yes" }] }),
  });
  const out = join(course, "out");
  const open = () =>
    readStored(join(out, "results.json"), "results")
      .attention.filter(({ settled }) => !settled)
      .map(({ kind, id }) => `${kind} ${id ?? ""}`.trim())
      .sort();
  const reviews = () =>
    filesBelow(join(course, "tiltgrade-reviews")).map((path) =>
      readFileSync(join(course, "tiltgrade-reviews", path), "utf8"),
    );
  const before = reviews();

  const first = await runCli(["batch", ...ARGUMENTS], { cwd: course });
  expect(first.stdout + first.stderr).toContain("Not marked yet, and left out of the upload: 2.");
  expect(uploadedGrades(course)).toEqual({ Ada: 90, Bo: 88.2 });
  expect(uploadIn(course).Bo["Feedback comments"]).toContain(
    `deque.ts:${kept}: “&lt;b&gt;Name it&lt;/b&gt;;&#61;1+1 better”`,
  );
  const grades = readCsv(out, "grades.csv");
  expect(Object.keys(grades[0]).slice(-2)).toEqual(["decisions", "style"]);
  expect(grades.map((row) => `${row.style}/${row.adjustedMaxScore}`)).toEqual(["/100", "5/100", "8/100", "/100"]);
  expect(open()).toEqual(["unmarked 4", "unmarked cy", "unused-override gone", "unused-review"]);
  const commentsOf = (id: string) => readStored(join(out, "submissions", id, "result.json"), "result").comments;
  for (const id of ["cy", "4"]) expect(commentsOf(id)).toMatchObject([{ text: "Think of the empty deque." }]);

  const changed = `// Again.\n${RIGHT.replace(lines[removed - 1], `${lines[removed - 1]} // at the back`)}`;
  writeFileSync(join(course, "class/bo/deque.ts"), changed);
  writeFileSync(join(course, "o.csv"), "id,style,adjustment,reason,submission\n1,7,-5,Once,\n3,0,,,final\n");
  await runCli(["batch", ...ARGUMENTS, "--overrides", "o.csv"], { cwd: course });
  expect(uploadedGrades(course)).toMatchObject({ Ada: 92, Bo: 88.2, Cy: expect.any(Number) });
  expect(open()).toEqual(
    expect.arrayContaining(["review-clash ada", "review-clash 4", "no-submission 4", "changed-since-review bo"]),
  );
  expect(open().filter((item) => item === "review-clash ada")).toHaveLength(1);
  expect(commentsOf("bo")).toMatchObject([{ line: kept + 1 }, { line: removed, outdated: true }]);
  expect(reviews()).toEqual(before);
});

test.each([
  [
    { "students/a.json": '{\n<<<<<<< HEAD\n"done": true\n=======\n>>>>>>> b\n}' },
    /a.json:2: A merge has left a conflict/,
  ],
  [{ "students/a.json": review("a", { schemaVersion: 2 }) }, /reads version 1, not 2/],
  [{ "students/a.json": review("a", { exercise: "2048" }) }, /a folder of its own/],
  [{ "students/a.json": review("a"), "students/a (copy).json": review("a") }, /about this student too/],
  [{ "students/a.json": review("a", { comments: [{ id: "a", comment: "lost" }] }) }, /lost.json, is missing/],
  [{ "students/a.json": "" }, /a.json:1: The file is empty/],
])("a damaged folder is refused, with the file and the cause: %#", (files, message) => {
  expect(() => new ReviewFolder(tempFolder(files), "deque").read()).toThrow(message);
});

test("every id gets a file of its own inside the folder, also where letter case does not count", () => {
  const folder = new ReviewFolder(tempFolder(), "deque");
  const ids = ["ada", "Ada", "../ada", "nul", "李", "王", "a".repeat(300), ".git"];
  for (const id of ids) {
    mkdirSync(dirname(folder.reviewPath(id)), { recursive: true });
    writeFileSync(folder.reviewPath(id), review(id));
  }
  expect(new Set(ids.map((id) => folder.reviewPath(id).toLowerCase())).size).toBe(ids.length);
  expect([...folder.read().files.keys()].sort()).toEqual(ids.toSorted());
});
