import { posix } from "node:path";
import { type CheckResult, type Result, type TaskResult, visibleFailure } from "../contracts/result.js";
import { describeWarning, explainCheck } from "./check-text.js";
import { inert } from "./lines.js";
import type { RenderOptions } from "./render-options.js";

type Attributes = Record<string, string | number | null | undefined>;

/** The rest are errors: the code gave no answer to compare. Nothing is `skipped`, which readers show as harmless. */
const FAILURES = ["failed", "not-started"];

/** One suite a task and one case a check. A name holds no points, since readers follow a case by it from run to run. */
export function renderJunit(result: Result, { folder = "" }: RenderOptions = {}): string {
  const suites = result.tasks.flatMap((task, index) =>
    element("testsuite", { name: task.id, ...totals(task.checks) }, [
      ...properties({ score: task.score, maxScore: task.maxScore, ...totalPoints(result) }),
      ...task.checks.flatMap((check) => testCase(result, task, check, folder)),
      ...(index === 0 ? warnings(result) : []),
    ]),
  );
  const all = totals(result.tasks.flatMap(({ checks }) => checks));
  const lines = element("testsuites", { name: `tiltgrade: ${result.id}`, ...all }, suites);
  return `<?xml version="1.0" encoding="UTF-8"?>\n${lines.join("\n")}\n`;
}

function testCase(result: Result, task: TaskResult, check: CheckResult, folder: string): string[] {
  const file = task.definedAt?.file ?? result.files[0]?.path;
  const attributes = {
    classname: `tiltgrade.${task.id}`,
    name: `${task.id}/${check.id}: ${check.title}`,
    file: file && posix.join(folder, file),
    time: 0,
  };
  if (check.status === "passed") return element("testcase", attributes, []);
  const lines = explainCheck(result, task, check);
  const kind = FAILURES.includes(check.status) ? "failure" : "error";
  const message = [lines[0], visibleFailure(check)?.error?.message].filter(Boolean).join(" ");
  // GitLab shows the body and not the message, so the body repeats it.
  return element("testcase", attributes, [textElement(kind, { type: check.status, message }, lines)]);
}

function totals(checks: CheckResult[]): Attributes {
  const lost = checks.filter(({ status }) => status !== "passed");
  const failures = lost.filter(({ status }) => FAILURES.includes(status)).length;
  return { tests: checks.length, failures, errors: lost.length - failures, skipped: 0, time: 0 };
}

function totalPoints({ score, maxScore, adjusted }: Result): Attributes {
  return {
    totalScore: score,
    totalMaxScore: maxScore,
    adjustedScore: adjusted?.score,
    adjustedMaxScore: adjusted?.maxScore,
  };
}

function properties(values: Attributes): string[] {
  const lines = known(values).flatMap(([name, value]) => element("property", { name, value }, []));
  return element("properties", {}, lines);
}

function warnings(result: Result): string[] {
  // Readers take `[[ATTACHMENT|path]]` in this element for a file to publish.
  const lines = result.warnings.map((warning) => describeWarning(warning).replace(/\[(?=\[)/g, "[ "));
  return lines.length === 0 ? [] : [textElement("system-err", {}, lines)];
}

function element(name: string, attributes: Attributes, children: string[]): string[] {
  if (children.length === 0) return [`<${opening(name, attributes)}/>`];
  return [`<${opening(name, attributes)}>`, ...children.map((child) => `  ${child}`), `</${name}>`];
}

function textElement(name: string, attributes: Attributes, lines: string[]): string {
  return `<${opening(name, attributes)}>${lines.map(escapeXml).join("\n")}</${name}>`;
}

function opening(name: string, attributes: Attributes): string {
  return [name, ...known(attributes).map(([key, value]) => `${key}="${escapeXml(String(value))}"`)].join(" ");
}

function known(attributes: Attributes): [string, Attributes[string]][] {
  return Object.entries(attributes).filter(([, value]) => value !== undefined && value !== null);
}

/** `inert` also replaces every character that XML 1.0 forbids. */
function escapeXml(line: string): string {
  return inert(line).replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;").replaceAll('"', "&quot;");
}
