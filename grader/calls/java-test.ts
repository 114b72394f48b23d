// The test to paste, in Java. It is a program of its own, so it needs no library for tests.
import { type Call, type CallFailure, descriptionOf, type Json, NEW, type PastedTest, variableOf } from "./case.js";
import { javaNamesOf } from "./compare.js";
import type { TestSetting } from "./pasted-test.js";

/** The calls of a case as Java writes them. Only the runner knows the types that the submission declares. */
interface WrittenCalls {
  name: string;
  typeArguments: string;
  calls: { args: string[]; isStatic: boolean; isVoid: boolean }[];
}

export function javaTest(failure: CallFailure, { files, trace, task }: TestSetting): PastedTest | undefined {
  const written = trace?.entries[0] as WrittenCalls | undefined;
  const calls = failure.calls ?? [{ method: "", args: failure.args ?? [] }];
  // A call that the submission has no method for could not be compiled.
  if (written?.calls.length !== calls.length) return undefined;

  const { expected } = failure;
  const last = calls.length - 1;
  const { args, isVoid } = written.calls[last];
  const names = args.map((_, at) => (args.length === 1 ? "argument" : `argument${at + 1}`));
  const canName = expected.args && !args.includes("null");
  const expression = (at: number, given = written.calls[at].args): string =>
    `${targetOf(failure.subject, calls[at], written, at)}(${given.join(", ")})`;
  const statement = (at: number, text: string): string =>
    calls[at].method === NEW
      ? `${written.name}${written.typeArguments} ${variableOf(failure.subject, calls[at])} = ${text};`
      : `${text};`;

  const check = (right: Json, found: string, unordered: string): string =>
    `check(${literal(right)}, ${found}${failure.anyOrder ? `, ${unordered}` : ""});`;

  const lastCall = expression(last, canName ? names : args);
  const isFree = expected.returned === undefined && (isVoid || task.returnsNothing.includes(calls[last].method));
  const compares = !expected.threw && !isFree && !isVoid;
  if (!expected.threw && !isFree && isVoid) return undefined;
  const rightArgs = (canName && expected.args) || [];
  const body = [
    ...calls
      .slice(0, -1)
      .map((call, at) =>
        "threw" in call && call.threw
          ? `try { ${expression(at)}; } catch (Exception expected) {}`
          : statement(at, expression(at)),
      ),
    ...(canName ? names.map((name, at) => `var ${name} = ${args[at]};`) : []),
    ...(expected.threw
      ? mustThrow(lastCall, failure)
      : [compares ? check(expected.returned ?? null, lastCall, "ANY_ORDER") : statement(last, lastCall)]),
    ...rightArgs.map((value, at) => check(value, names[at], "0")),
  ];

  const values = [...(compares ? [expected.returned ?? null] : []), ...rightArgs];
  const packageLine = /^\s*(package\s+[\w.]+\s*;)/m.exec(files[0].text)?.[1].replace(/\s+/g, " ");
  const code = [
    ...(packageLine ? [packageLine, ""] : []),
    "import java.util.*;",
    "",
    "public class MyTest {",
    "    public static void main(String[] args) throws Exception {",
    ...body.map((line) => `        ${line}`),
    '        System.out.println("This case is right now.");',
    "    }",
    ...(values.length > 0 ? helpers(values, failure).map((line) => line && `    ${line}`) : []),
    "}",
  ];
  return { file: files[0].path.replace(/[^/]*$/, "MyTest.java"), code: code.join("\n") };
}

function targetOf(subject: string, call: Call, { name, typeArguments, calls }: WrittenCalls, at: number): string {
  if (call.method === NEW) return `new ${name}${typeArguments && "<>"}`;
  if (call.method !== "") return `${variableOf(subject, call)}.${call.method}`;
  return `${calls[at].isStatic ? name : `new ${name}${typeArguments}()`}.${subject}`;
}

function mustThrow(call: string, { expected: { threw }, throws }: CallFailure): string[] {
  const name = threw?.name ?? "";
  const wrong =
    throws === "message"
      ? `!${literal(threw?.message ?? "")}.equals(thrown.getMessage())`
      : `!thrown.getClass().getSimpleName().matches(${literal(javaNamesOf(name))})`;
  return [
    "try {",
    `    ${call};`,
    '    throw new AssertionError("This should have thrown an exception.");',
    "} catch (Exception thrown) {",
    throws === "message" || throws === "name" ? `    if (${wrong}) throw thrown;` : "    // As it should.",
    "}",
  ];
}

/** `check` compares a value in the plain form that the report shows. It has only the lines that these values need. */
function helpers(values: Json[], { tolerance, anyOrder }: CallFailure): string[] {
  const has = (test: (value: Json) => boolean): boolean => values.some((value) => someIn(value, test));
  const [hasLists, hasObjects] = [has(Array.isArray), has(isObject)];
  const [declared, passed, inner] = anyOrder ? [", int unordered", ", unordered", ", unordered - 1"] : ["", "", ""];
  const when = (isNeeded: unknown, ...lines: string[]): string[] => (isNeeded ? lines : []);
  const near = tolerance
    ? `Math.abs(a.doubleValue() - b.doubleValue()) <= ${tolerance}`
    : "a.doubleValue() == b.doubleValue()";
  return [
    "",
    ...when(
      anyOrder,
      "/** How many levels of lists may be in any order. */",
      `static final int ANY_ORDER = ${anyOrder === "deep" ? 100 : 1};`,
      "",
    ),
    `static void check(Object right, Object found${declared}) throws Exception {`,
    `    if (same(right, found${passed})) return;`,
    '    throw new AssertionError("Expected " + right + ", but found " + Arrays.deepToString(new Object[] {found}).replaceAll("^.|.$", ""));',
    "}",
    "",
    `static boolean same(Object right, Object found${declared}) throws Exception {`,
    "    if (found instanceof Optional<?> optional) found = optional.orElse(null);",
    "    if (right == null || found == null) return right == found;",
    ...when(
      has((value) => typeof value === "number" || descriptionOf(value) !== undefined),
      `    if (right instanceof Number a) return found instanceof Number b && (${near} || a.equals(b));`,
    ),
    ...when(
      hasLists,
      "    if (right instanceof List<?> rights) {",
      "        List<Object> items = new ArrayList<>();",
      "        if (found instanceof Iterable<?> all) all.forEach(items::add);",
      "        else if (!found.getClass().isArray()) return false;",
      "        else for (int i = 0; i < java.lang.reflect.Array.getLength(found); i++) items.add(java.lang.reflect.Array.get(found, i));",
      "        for (Object item : rights) {",
      "            int at = 0;",
      ...when(
        anyOrder,
        `            while (unordered > 0 && at < items.size() && !same(item, items.get(at)${inner})) at++;`,
      ),
      `            if (at == items.size() || !same(item, items.remove(at)${inner})) return false;`,
      "        }",
      "        return items.isEmpty();",
      "    }",
    ),
    ...when(
      hasObjects,
      "    if (right instanceof Map<?, ?> rights) {",
      "        Map<String, Object> fields = new HashMap<>();",
      "        if (found instanceof Map<?, ?> map) map.forEach((key, value) -> fields.put(String.valueOf(key), value));",
      "        else for (var field : found.getClass().getDeclaredFields()) {",
      "            if (field.trySetAccessible()) fields.put(field.getName(), field.get(found));",
      "        }",
      `        for (Object name : rights.keySet()) if (!same(rights.get(name), fields.get(name)${inner})) return false;`,
      "        return !(found instanceof Map) || fields.size() == rights.size();",
      "    }",
    ),
    "    return right.equals(found instanceof Character || found instanceof Enum || found instanceof CharSequence ? found.toString() : found);",
    "}",
    ...when(
      hasObjects,
      "",
      "static Map<Object, Object> object(Object... namesAndValues) {",
      "    Map<Object, Object> fields = new LinkedHashMap<>();",
      "    for (int i = 0; i < namesAndValues.length; i += 2) fields.put(namesAndValues[i], namesAndValues[i + 1]);",
      "    return fields;",
      "}",
    ),
  ];
}

function isObject(value: Json): boolean {
  return typeof value === "object" && value !== null && !Array.isArray(value) && descriptionOf(value) === undefined;
}

function someIn(value: Json, test: (value: Json) => boolean): boolean {
  return (
    test(value) ||
    (typeof value === "object" && value !== null && Object.values(value).some((item) => someIn(item, test)))
  );
}

const NOT_FINITE: Record<string, string> = {
  NaN: "Double.NaN",
  Infinity: "Double.POSITIVE_INFINITY",
  "-Infinity": "Double.NEGATIVE_INFINITY",
};

/** A right value, as `check` takes it. */
function literal(value: Json): string {
  if (typeof value === "number") return (value | 0) === value || /[.e]/.test(`${value}`) ? `${value}` : `${value}.0`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) {
    return value.length === 1 && value[0] === null
      ? "Collections.singletonList(null)"
      : `Arrays.asList(${value.map(literal).join(", ")})`;
  }
  const description = descriptionOf(value);
  if (description !== undefined) return NOT_FINITE[description] ?? "null";
  return `object(${Object.entries(value)
    .flatMap((field) => field.map(literal))
    .join(", ")})`;
}
