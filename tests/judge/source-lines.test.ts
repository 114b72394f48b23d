import { expect, test } from "vitest";
import { withDefinition } from "../../grader/judge/diagnosis/definition.js";
import { lineAt, withFrames } from "../../grader/judge/diagnosis/frames.js";

const filesOf = (texts: Record<string, string>) =>
  Object.entries(texts).map(([path, text]) => ({ path, text, sha256: "" }));
const TASK = { id: "tilt", status: "failed" as const, score: 0, maxScore: 1, checks: [] };
const FILES = filesOf({ "model.ts": "other", "lines.ts": "a\nb\nc\nd\ne\nf\ng\n  h  \n\nj\nk" });
const frameAt = (line?: number, file = "lines.ts") =>
  withFrames({ ...TASK, error: { message: "", file, line } }, FILES).error?.frame;

test("a frame has two lines on each side of the error, as far as the file goes", () => {
  expect(frameAt(1)).toBe("> 1 | a\n  2 | b\n  3 | c");
  expect(frameAt(8)).toBe("   6 | f\n   7 | g\n>  8 |   h\n   9 |\n  10 | j");
  expect(frameAt(11)).toBe("   9 |\n  10 | j\n> 11 | k");
  expect([frameAt(12), frameAt(undefined), frameAt(1, "gone.ts")]).toEqual([undefined, undefined, undefined]);
});

test("a failure's error gets a frame, and a place the text of its line", () => {
  const place = { file: "lines.ts", line: 8 };
  const failure = { expected: {}, error: place };
  const { checks } = withFrames({ ...TASK, checks: [{ id: "a" }, { id: "b", failure }] }, FILES);
  expect(checks[0]).toEqual({ id: "a" });
  expect(checks[1].failure.error.frame).toBe(frameAt(8));
  expect([place, {}, { file: "gone.ts", line: 1 }].map((each) => lineAt(each, FILES))).toEqual([
    "h",
    undefined,
    undefined,
  ]);
});

test.each([
  "  tilt(side: Side): boolean {",
  "  public tilt = (side) => {",
  "public boolean tilt(Side side) {",
  "  tilt(",
  "const tilt: T = make();",
])("a task is found at %s, and not at a comment or a call", (heading) => {
  const files = filesOf({ "a.ts": "nothing", "b.ts": `// function tilt(side) {\ntilt(side);\n${heading}\n}` });
  expect(withDefinition(TASK, "tilt", files).definedAt).toEqual({ file: "b.ts", line: 3 });
  expect(withDefinition({ ...TASK, status: "passed" }, "tilt", files).definedAt).toBeUndefined();
  expect(withDefinition(TASK, "tilt", files.slice(0, 1))).toEqual(TASK);
});
