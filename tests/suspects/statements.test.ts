import { expect, test } from "vitest";
import { statementsOf } from "../../grader/judge/diagnosis/statements.js";

/** Each statement as "line kind name < line of its parent". */
const read = (path: string, lines: string[]) =>
  statementsOf({ path, text: lines.join("\n"), sha256: "" }).map(({ line, kind, name, parent }) =>
    [line, kind, name, parent && `< ${parent.line}`].filter(Boolean).join(" "),
  );

test("Java is read with bodies that have no braces, and with braces on lines of their own", () => {
  const source = [
    "int f(int n) throws Exception",
    "{",
    "  for (int i = 0; i < n; i++)",
    "    if (i > 2 &&",
    "        n > 3) // { is no brace",
    "      n--;",
    "    else if (i == 1) {",
    '      g("};");',
    "    } else",
    "      n++;",
    "  return n;",
    "}",
  ];
  expect(read("A.java", source)).toEqual([
    "1 function f",
    "3 loop < 1",
    "4 branch < 3",
    "6 plain < 4",
    "7 branch < 4",
    "8 plain < 7",
    "10 plain < 7",
    "11 plain < 1",
  ]);
});

test("TypeScript is read with no semicolons, and with arrow functions", () => {
  const source = [
    "export const twice = (n: number): number => 2 * n",
    "const sum = (xs: number[]) => {",
    "  let total = 0",
    "  xs.forEach((x) => {",
    "    total +=",
    "      x",
    "  })",
    "  return total",
    "}",
  ];
  expect(read("a.ts", source)).toEqual([
    "1 plain twice",
    "2 function sum",
    "3 plain < 2",
    "4 function < 2",
    "5 plain < 4",
    "8 plain < 2",
  ]);
});

test("text that is nested without end has no statements", () => {
  expect(read("a.ts", ["{".repeat(50_000)])).toEqual([]);
});
