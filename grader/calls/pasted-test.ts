// The test that a student can paste into their project. It fails for the reported reason, and passes once that is mended.
import type { Trace } from "../contracts/run.js";
import type { SourceFile } from "../contracts/submission.js";
import { type Call, type CallFailure, descriptionOf, type Json, NEW, type PastedTest, variableOf } from "./case.js";
import { javaTest } from "./java-test.js";
import type { Outline, TaskOutline } from "./outline.js";

export interface TestSetting {
  outline: Outline;
  task: TaskOutline;
  /** The submission's source, which tells its language. */
  files: SourceFile[];
  trace?: Trace;
}

export function pastedTest(failure: CallFailure, setting: TestSetting): PastedTest | undefined {
  return /\.java$/i.test(setting.files[0]?.path ?? "") ? javaTest(failure, setting) : vitestTest(failure, setting);
}

function vitestTest(failure: CallFailure, { outline, task }: TestSetting): PastedTest {
  const { subject, expected } = failure;
  const calls = failure.calls ?? [{ method: "", args: failure.args ?? [] }];
  const last = calls[calls.length - 1];
  const names = last.args.map((_, at) => (last.args.length === 1 ? "argument" : `argument${at + 1}`));
  const lastCall = callText(subject, last, expected.args ? names : undefined);
  const body = [
    ...calls
      .slice(0, -1)
      .map((call) =>
        "threw" in call && call.threw
          ? `expect(() => ${callText(subject, call)}).toThrow();`
          : statement(subject, call),
      ),
    ...(expected.args ? names.map((name, at) => `const ${name} = ${literal(last.args[at])};`) : []),
    last.method === NEW && !expected.threw
      ? statement(subject, last)
      : expectation(lastCall, failure, task.returnsNothing.includes(last.method)),
    ...(expected.args ?? []).map((value, at) => `expect(${names[at]}).toEqual(${literal(value, failure.tolerance)});`),
  ];
  const code = [
    'import { expect, test } from "vitest";',
    `import { ${subject} } from "../src/${outline.typescript.stubs.path.replace(/\.ts$/, ".js")}";`,
    "",
    ...(failure.tolerance
      ? [
          `const near = (right: number) => expect.toSatisfy((found) => Math.abs(found - right) <= ${failure.tolerance});`,
          "",
        ]
      : []),
    ...(failure.anyOrder ? [sortedHelper(failure.anyOrder), ""] : []),
    `test(${JSON.stringify(`${task.id}, on the case from the report`)}, () => {`,
    ...body.map((line) => `  ${line}`),
    "});",
  ];
  return { file: "tests/mine.test.ts", code: code.join("\n") };
}

function expectation(
  call: string,
  { expected, throws, tolerance, anyOrder }: CallFailure,
  returnsNothing: boolean,
): string {
  const { threw, returned } = expected;
  if (threw) {
    const wanted: Json | undefined =
      throws === "message" ? { message: threw.message } : throws === "name" ? { name: threw.name } : undefined;
    return `expect(() => ${call}).toThrow(${wanted ? `expect.objectContaining(${literal(wanted)})` : ""});`;
  }
  if (returned === undefined) return returnsNothing ? `${call};` : `expect(${call}).toBeUndefined();`;
  if (!anyOrder) return `expect(${call}).toEqual(${literal(returned, tolerance)});`;
  return `expect(sorted(${call})).toEqual(${literal(sorted(returned, anyOrder), tolerance)});`;
}

function sortedHelper(anyOrder: true | "deep"): string {
  const items = anyOrder === "deep" ? "value.map(sorted)" : "[...value]";
  return [
    "// The order does not matter, so the items are sorted before they are compared.",
    "const sorted = (value: unknown): unknown =>",
    `  Array.isArray(value) ? ${items}.sort((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1)) : value;`,
  ].join("\n");
}

/** As the helper above sorts. */
function sorted(value: Json, anyOrder: true | "deep"): Json {
  if (!Array.isArray(value)) return value;
  const items = anyOrder === "deep" ? value.map((item) => sorted(item, anyOrder)) : value;
  return items.toSorted((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1));
}

function statement(subject: string, call: Call): string {
  return `${call.method === NEW ? `const ${variableOf(subject, call)} = ` : ""}${callText(subject, call)};`;
}

function callText(subject: string, call: Call, args = call.args.map((value) => literal(value))): string {
  const target =
    call.method === ""
      ? subject
      : call.method === NEW
        ? `new ${subject}`
        : `${variableOf(subject, call)}.${call.method}`;
  return `${target}(${args.join(", ")})`;
}

/** A value as TypeScript writes it. */
export function literal(value: Json, tolerance = 0): string {
  if (typeof value === "number" && tolerance > 0) return `near(${value})`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map((item) => literal(item, tolerance)).join(", ")}]`;
  const fields = Object.entries(value).map(
    ([name, item]) => `${/^[A-Za-z_$][\w$]*$/.test(name) ? name : JSON.stringify(name)}: ${literal(item, tolerance)}`,
  );
  return descriptionOf(value) ?? (fields.length === 0 ? "{}" : `{ ${fields.join(", ")} }`);
}
