// How a failure of a function or a class is shown.
import { describe, expect, test } from "vitest";
import { renderResult } from "../../grader/library/render.js";
import { digestOf, renderIndex } from "../../grader/report/class-page.js";
import { widthOf } from "../../grader/report/lines.js";
import { renderText } from "../../grader/report/text.js";
import { lowestContrast, MARKUP, openHtml, overflowOf, PHONE, unfold } from "./browsing.js";
import { CALL_FAILURES, resultWith } from "./call-failures.js";
import { HOSTILE } from "./states.js";

const shown = (name: keyof typeof CALL_FAILURES, width = 200) =>
  renderText(resultWith([CALL_FAILURES[name]]), { width });

describe("in a terminal", () => {
  test.each([
    ["short", 'f("a") returned "", but should return "1a".'],
    ["list", "Yours has 60 items, and should have 61. The first difference is at [40]."],
    ["text", "The first difference is in line 2, at character 6."],
    ["nested", "The first difference is at .people[1].age."],
    ["anyOrder", "Yours lacks 2. Yours should not have 3. The order of the items does not matter."],
    ["tolerance", "A number may be off by up to 0.01."],
    ["inPlace", "f([3, 1, 2]) left its argument as it was, but should change it in place."],
    ["untouched", "f([3, 1], 2) changed argument 1, but should leave it as it was."],
    ["threw", 'f(0) threw TypeError("no"), but should return 1. It was thrown at f.ts:7.'],
    ["noError", "f(-1) returned 0, but should throw an error of the class RangeError."],
    ["nothing", "f() returned nothing, but should return null."],
    ["promise", "f() returned a promise, but should return 1."],
    ["sequence", "The last of these 63 calls goes wrong. myStack.pop() returned 0, but should return 58."],
  ] as const)("%s is said in words", (name, sentence) => {
    expect(shown(name)).toContain(sentence);
  });

  test("grids are drawn as grids, with the cells that differ in brackets", () => {
    expect(shown("grid")).toContain("|[0] 1  0 |   |[1] 1  0 |");
    expect(shown("grid")).toContain("f(grid)");
  });

  test("a long list is shown around its first difference, which is pointed at", () => {
    const lines = shown("list", 60).split("\n");
    const at = lines.findIndex((line) => line.includes("^"));
    const column = lines[at].indexOf("^");
    expect([lines[at - 2], lines[at - 1]].map((line) => line.slice(column, column + 2))).toEqual(["40", "41"]);
  });

  test("a long sequence keeps its ends, and what each call gave", () => {
    expect(shown("sequence")).toMatch(
      /push\(1\)\n +… 57 more calls …\n +myStack.push\(59\)\n +myStack.pop\(\) +→ 59\n +> myStack.pop\(\)/,
    );
  });

  test("a character that cannot be seen is written out", () => {
    expect(shown("invisible")).toContain('"a\\u00a0b"');
  });

  test("no line is wider than a narrow terminal", () => {
    for (const name of Object.keys(CALL_FAILURES))
      expect(Math.max(...shown(name, 40).split("\n").map(widthOf)), name).toBeLessThanOrEqual(40);
  });
});

test.each(["text", "junit", "github", "gradescope"] as const)(
  "%s has the difference, and no command of a student's",
  (format) => {
    const hostile = {
      subject: "f",
      args: [],
      expected: { returned: [HOSTILE] },
      actual: { returned: [`x${HOSTILE}`] },
    };
    expect(renderResult(resultWith([CALL_FAILURES.grid]), format)).toContain("|[0] 1  0 |");
    const text = renderResult(resultWith([hostile]), format);
    expect(text).not.toMatch(/##\[|^\s*::error::/m);
    expect(text).not.toContain("\u001b");
  },
);

test("the report names its exercise, marks the differences, and fits a phone", async () => {
  const markup = { subject: "f", args: [MARKUP], expected: { returned: MARKUP }, actual: { returned: `${MARKUP}!` } };
  const page = await openHtml(renderResult(resultWith([...Object.values(CALL_FAILURES), markup]), "html"), PHONE);
  await unfold(page);
  expect(await page.locator("header .eyebrow").textContent()).toBe("Practice report · TypeScript");
  expect(await page.locator(".grid .unlike").allTextContents()).toEqual(["0", "1"]);
  expect(await page.locator("#f-c2 mark").allTextContents()).toEqual(["40", "41"]);
  expect(await page.locator(".test").first().textContent()).toContain("Save this as tests/mine.test.ts");
  expect(await page.locator("img").count()).toBe(0);
  expect(await overflowOf(page)).toBe(0);
  expect(await lowestContrast(page)).toBeGreaterThanOrEqual(4.5);
});

test("the class page shows a mistake by its smallest case", () => {
  const mistake = { id: "slips", message: "Look again." };
  const digests = [CALL_FAILURES.list, CALL_FAILURES.short].map((failure, at) =>
    digestOf({ ...resultWith([{ ...failure, mistake }]), id: `s${at}` }),
  );
  expect(renderIndex({ rows: [], digests })).toContain("f(&quot;a&quot;) returned");
});
