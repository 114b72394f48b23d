import type picocolors from "picocolors";
import { presenterOf } from "../../exercises/presenters.js";
import { plainText } from "../common/text.js";
import { type FailureBase, type Result, type SourceError, visibleFailure } from "../contracts/result.js";
import { paragraph, say } from "../messages/index.js";
import { clip, indent, inert, paragraphs, wrap } from "./lines.js";
import type { Pointer } from "./pointers.js";
import { type Problem, problemsOf } from "./problems.js";
import { describeFailure, headlineOf, placeOf, tasksOf } from "./wording.js";

const MAX_OUTPUT_LINES = 8;

export interface Style {
  paint: ReturnType<typeof picocolors.createColors>;
  width: number;
}

/** The first problem in full, and for staff the first on a hidden check. Of the others it says only how many there are. */
export function problemLines(result: Result, style: Style): string[] {
  const [first, ...rest] = problemsOf(result);
  if (first === undefined) return [];
  const hidden = first.check?.hidden ? undefined : rest.find(({ check }) => check?.hidden);
  const kind = first.task.status === "grader-error" ? "ungraded" : "first";
  if (hidden === undefined) return oneProblem(kind, first, rest.length, style);
  return paragraphs(oneProblem(kind, first, 0, style), oneProblem("hidden", hidden, rest.length - 1, style));
}

function oneProblem(
  kind: "first" | "hidden" | "ungraded",
  problem: Problem,
  others: number,
  { paint, width }: Style,
): string[] {
  const { task, check, alike, pointers } = problem;
  const failure = check && visibleFailure(check);
  const inner = { paint, width: width - 2 };
  const rest = paragraph(
    alike.length > 0 && say("text.alike", { count: alike.length }),
    others > 0 && say("text.others", { count: others }),
  );
  const body = paragraphs(
    failure ? failureLines(task.id, failure, pointers, inner) : errorLines(task.error, inner),
    wrap(rest, inner.width).map(paint.dim),
  );
  const about = { kind, tasks: tasksOf(problem) };
  const heading = check
    ? say("text.heading-with-check", { ...about, title: headlineOf(check) })
    : say("text.heading", about);
  return [...wrap(heading, width).map(paint.bold), ...indent(body)];
}

function failureLines(task: string, failure: FailureBase, pointers: Pointer[], style: Style): string[] {
  const { paint, width } = style;
  const { mistake, suspects, output } = failure;
  const mark = (cell: string): string => paint.bold(paint.yellow(cell));
  return paragraphs(
    wrap(paragraph(...describeFailure(task, failure)), width),
    mistake
      ? [
          ...wrap(say("failure.mistake", { id: mistake.id }), width).map(paint.bold),
          ...wrap(mistake.message ?? "", width),
        ]
      : [],
    [
      ...(suspects ? wrap(say("failure.where-to-look"), width).map(paint.bold) : []),
      ...paragraphs(...pointers.map((pointer) => errorLines(pointer, style))),
    ],
    presenterOf(failure).draw(failure, { width, mark, keepsPairs: true }),
    output ? outputLines(output, width) : [],
  );
}

function errorLines(error: SourceError | undefined, { paint, width }: Style): string[] {
  if (error === undefined) return [];
  const place = placeOf(error);
  const frame = error.frame ? plainText(error.frame).split("\n") : [];
  return [
    ...wrap(`${place && `${place}: `}${error.message}`, width),
    // The line at fault is never cut, since the fault may be at its end.
    ...frame.map((line) => (line.startsWith(">") ? paint.bold(inert(line.replaceAll("\t", "  "))) : clip(line, width))),
  ];
}

function outputLines(output: string, width: number): string[] {
  const printed = plainText(output).trimEnd().split("\n");
  const more = printed.length > MAX_OUTPUT_LINES ? [say("text.more-output")] : [];
  const shown = [...printed.slice(0, MAX_OUTPUT_LINES), ...more];
  return [say("failure.printed"), ...shown.map((line) => clip(`| ${line}`, width))];
}
