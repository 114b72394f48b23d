// The text at the end of a run: warnings, one problem, and the points.
import { styleText } from "node:util";
import { TASK_IDS, type TaskId } from "../../checks/case.js";
import { readTask } from "./cases.js";
import { statusWords } from "./grader.js";
import type { CheckNote } from "./task.js";

export interface TestedCheck extends CheckNote {
  title: string;
  explanation: string;
}

const MAX_WARNINGS = 8;

export function paint(style: Parameters<typeof styleText>[0], text: string): string {
  const { NO_COLOR, TERM } = process.env;
  return process.stdout.isTTY && !NO_COLOR && TERM !== "dumb" ? styleText(style, text) : text;
}

export function indent(text: string): string[] {
  return text.split("\n").map((line) => `  ${line}`.trimEnd());
}

/** A task that is being worked on comes before one that is not started. */
function firstProblem(checks: TestedCheck[]): TestedCheck | undefined {
  const failed = TASK_IDS.flatMap((id) => checks.filter(({ task, status }) => task === id && status !== "passed"));
  return (
    failed.find(({ blocked, status }) => !blocked && status !== "not-started") ??
    failed.find(({ blocked }) => !blocked) ??
    failed.at(0)
  );
}

export function problemLines(checks: TestedCheck[]): string[] {
  const first = firstProblem(checks);
  if (first === undefined) return [];
  const isAboutCheck = !["not-started", "compile-error", "missing"].includes(first.status);
  const others = checks.filter(({ task, status }) => task === first.task && status !== "passed").length - 1;
  const more = `${others === 1 ? "1 more check" : `${others} more checks`} of this task did not pass. Start with this one.`;
  return [
    paint("bold", `First problem: ${first.task}${isAboutCheck ? `, "${first.title}"` : ""}`),
    ...indent(first.explanation),
    ...(isAboutCheck && others > 0 ? ["", `  ${paint("dim", more)}`] : []),
  ];
}

export function warningLines(checks: TestedCheck[]): string[] {
  const told = firstProblem(checks)?.explanation ?? "";
  const surprises = (checks.at(0)?.surprises ?? []).filter((surprise) => !told.includes(surprise));
  const lines = surprises.slice(0, MAX_WARNINGS).map((surprise) => `${paint("yellow", "Warning:")} ${surprise}`);
  return surprises.length > MAX_WARNINGS ? [...lines, `… and ${surprises.length - MAX_WARNINGS} more.`] : lines;
}

export function pointsLines(checks: TestedCheck[]): string[] {
  if (checks.length === 0) return [];
  const tasks = TASK_IDS.filter((id) => checks.some(({ task }) => task === id));
  return [
    paint("bold", `Points on these tests: ${points(checks)}`),
    ...tasks.map((id) =>
      taskLine(
        id,
        checks.filter(({ task }) => task === id),
      ),
    ),
  ];
}

export function closingLines(checks: TestedCheck[]): string[] {
  if (checks.length === 0) return [];
  const tasks = TASK_IDS.map(readTask);
  const hidden = sum(tasks.map((task) => task.hidden.checks));
  const worth = sum(tasks.map((task) => task.hidden.points));
  const andHidden =
    hidden > 0 ? `, and ${hidden} hidden ${hidden === 1 ? "check" : "checks"} worth ${worth} points` : "";
  const isDone =
    checks.filter(({ status }) => status === "passed").length === sum(tasks.map((task) => task.checks.length));
  return [
    `The grader adds seeded cases (more boards, picked at random)${andHidden}.`,
    ...(isDone ? ['All checks pass. Try "npm run play", then "npm run hand-in".'] : []),
  ];
}

function taskLine(task: TaskId, checks: TestedCheck[]): string {
  const status = checks.find((check) => check.status !== "passed")?.status ?? "passed";
  const colour = status === "passed" ? "green" : status === "not-started" ? "yellow" : "red";
  const mark = { green: "✓", yellow: "-", red: "✗" }[colour];
  return `  ${paint(colour, mark)} ${task.padEnd(21)}${points(checks).padStart(8)}  ${paint(colour, statusWords(status))}`;
}

function points(checks: TestedCheck[]): string {
  const passed = checks.filter(({ status }) => status === "passed");
  return [passed, checks].map((some) => sum(some.map((check) => check.points))).join("/");
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
