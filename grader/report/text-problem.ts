import type picocolors from "picocolors";
import { type Failure, visibleFailure } from "../../exercises/2048/cases/failure.js";
import { drawBoards, type Picture } from "../../exercises/2048/drawing/draw.js";
import type { Result, SourceError } from "../common/result.js";
import { count, plainText } from "../common/text.js";
import { clip, indent, inert, paragraphs, wrap } from "./lines.js";
import { type Problem, problemsOf } from "./problems.js";
import { describeFailure, headlineOf, isGiven, picturesOf, placeOf, tasksOf } from "./wording.js";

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
  const label = first.task.status === "grader-error" ? "Not graded" : "First problem";
  if (hidden === undefined) return oneProblem(label, first, rest.length, style);
  return paragraphs(oneProblem(label, first, 0, style), oneProblem("Hidden check", hidden, rest.length - 1, style));
}

function oneProblem(label: string, problem: Problem, others: number, { paint, width }: Style): string[] {
  const { task, check, alike } = problem;
  const failure = check && visibleFailure(check);
  const inner = { paint, width: width - 2 };
  const rest = [
    alike.length > 0 ? `The same problem fails ${count(alike.length, "more check")}.` : "",
    others > 0 ? `The report has ${count(others, "other problem")}, for afterwards.` : "",
  ];
  const body = paragraphs(
    failure ? failureLines(task.id, failure, inner) : errorLines(task.error, inner),
    wrap(rest.join(" "), inner.width).map(paint.dim),
  );
  const heading = `${label}: ${tasksOf(problem)}${check ? `, "${headlineOf(check)}"` : ""}`;
  return [...wrap(heading, width).map(paint.bold), ...indent(body)];
}

function failureLines(task: string, failure: Failure, style: Style): string[] {
  const { paint, width } = style;
  const { mistake, error, output } = failure;
  const mark = (cell: string): string => paint.bold(paint.yellow(cell));
  return paragraphs(
    wrap(describeFailure(task, failure).join(" "), width),
    boardLines(picturesOf(failure), width).map((line) => line.replace(/\[[^\]]+\]/g, mark)),
    errorLines(error, style),
    mistake ? [...wrap(`Mistake: ${mistake.id}`, width).map(paint.bold), ...wrap(mistake.message ?? "", width)] : [],
    output ? outputLines(output, width) : [],
  );
}

/** Where they do not all fit in a row, the two that are to be compared stay side by side if they can. */
function boardLines(pictures: Picture[], width: number): string[] {
  const inOneRow = drawBoards(pictures, Number.POSITIVE_INFINITY);
  if (inOneRow.every((line) => line.length <= width)) return inOneRow;
  const groups = [pictures.filter(isGiven), pictures.filter((picture) => !isGiven(picture))];
  return groups.flatMap((group) => (group.length > 0 ? drawBoards(group, width) : []));
}

function errorLines(error: SourceError | undefined, { paint, width }: Style): string[] {
  if (error === undefined) return [];
  const place = placeOf(error);
  const frame = error.frame ? plainText(error.frame).split("\n") : [];
  return paragraphs(
    wrap(`${place && `${place}: `}${error.message}`, width),
    // The line at fault is never cut, since the fault may be at its end.
    frame.map((line) => (line.startsWith(">") ? paint.bold(inert(line.replaceAll("\t", "  "))) : clip(line, width))),
  );
}

function outputLines(output: string, width: number): string[] {
  const printed = plainText(output).trimEnd().split("\n");
  const more = printed.length > MAX_OUTPUT_LINES ? ["… (the report has more)"] : [];
  const shown = [...printed.slice(0, MAX_OUTPUT_LINES), ...more];
  return ["Your code printed:", ...shown.map((line) => clip(`| ${line}`, width))];
}
