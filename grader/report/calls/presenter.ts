// How the reports show a failure of a function or a class. An exercise gets this unless it brings its own.
import type { CallFailure } from "../../calls/case.js";
import { weigh } from "../../calls/weigh.js";
import { plainLine, plainText } from "../../common/text.js";
import { say } from "../../messages/index.js";
import { drawGrids } from "../grids.js";
import { cutUp, indent, inert, padEnd, paragraphs, widthOf } from "../lines.js";
import type { Canvas, Presenter } from "../presenter.js";
import { callsIn, describeCalls } from "./describe.js";
import { type Compared, drawingOf, type Step } from "./drawing.js";

const STEPS_IN_TEXT = 16;
const ON_A_PAGE = { steps: 40, width: 400 };
const MAX_TEST = 100_000;

export const callPresenter: Presenter<CallFailure> = {
  id: "calls",
  accepts: (failure) => "subject" in failure,
  describe: (_, failure) => describeCalls(failure),
  draw(failure, canvas) {
    const yours = say("failure.yours");
    const labelWidth = Math.max(widthOf(yours), widthOf(say("failure.expected"))) + 2;
    const { steps, given, comparisons } = drawingOf(failure, yours, {
      steps: STEPS_IN_TEXT,
      width: canvas.width - labelWidth,
    });
    return paragraphs(
      stepLines(steps, canvas),
      drawGrids(given, canvas),
      ...comparisons.map((compared) => comparedLines(compared, labelWidth, canvas)),
    );
  },
  view(failure, yours) {
    const drawing = drawingOf(failure, yours, ON_A_PAGE);
    return {
      ...drawing,
      isSequence: drawing.steps.length > 1,
      hasGrids: drawing.comparisons.some(({ grids }) => grids),
    };
  },
  test({ test }, { language }) {
    if (test === undefined || test.code.length > MAX_TEST) return undefined;
    const command = language === "java" ? undefined : "npm test -- mine";
    return { file: plainLine(test.file), code: plainText(test.code), command };
  },
  weigh: (failure) => weigh({ calls: callsIn(failure) }),
  abridge: ({ test, ...failure }) => failure,
};

/** The call that goes wrong has a `>` before it, as the line at fault has in an error. */
function stepLines(steps: Step[], { width, mark = String }: Canvas): string[] {
  const noted = steps.flatMap(({ code, note }) => (code && note ? widthOf(code) : []));
  const column = Math.min(Math.max(0, ...noted), Math.floor(width / 2));
  return steps.flatMap(({ code, note, isLast }) => {
    const text = code && note ? `${padEnd(code, column)}  ${note}` : (code ?? note ?? "");
    const lines = cutUp(text, width - 2).map(inert);
    return isLast && steps.length > 1 ? indent(lines, "> ").map(mark) : indent(lines);
  });
}

function comparedLines({ title, grids = [], lines = [] }: Compared, labelWidth: number, canvas: Canvas): string[] {
  const { mark = String } = canvas;
  const drawn = lines.map(({ title: label, parts }) => {
    const [before, marked, after] = parts;
    const plain = padEnd(label, labelWidth) + parts.join("");
    return inert(plain) === plain
      ? padEnd(label, labelWidth) + before + (marked && mark(marked)) + after
      : inert(plain);
  });
  const [before = "", marked = "", after = ""] = lines.at(-1)?.parts ?? [];
  const pointer =
    marked && before + after ? [" ".repeat(labelWidth + widthOf(before)) + "^".repeat(widthOf(marked))] : [];
  return [...(title ? [title] : []), ...drawGrids(grids, canvas), ...drawn, ...pointer];
}
