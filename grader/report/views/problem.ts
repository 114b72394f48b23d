import { presenterOf } from "../../../exercises/presenters.js";
import { plainLine, plainText } from "../../common/text.js";
import { type FailureBase, type Result, visibleFailure } from "../../contracts/result.js";
import { paragraph, say } from "../../messages/index.js";
import type { Pointer } from "../pointers.js";
import type { Problem } from "../problems.js";
import { costOf, describeFailure, headingOf, headlineOf, placeOf, sayFor, statusWords, tasksOf } from "../wording.js";

export const MAX_NAME = 300;
export const MAX_MESSAGE = 1000;
const MAX_BLOCK = 5000;
const MAX_FRAME_LINES = 15;
const MAX_POINTERS = 8;
const MAX_ALIKE = 40;

/** For `templates/problem.hbs`. A `brief` one leaves out the trace, the output and the test, which are the bulk. */
export function problemView(problem: Problem, language: Result["language"], brief: boolean): object {
  const { task, check, alike, pointers } = problem;
  const failure = check && visibleFailure(check);
  return {
    anchor: anchorOf(problem),
    tasks: tasksOf(problem),
    title: check ? plainLine(headlineOf(check), MAX_NAME) : headingOf(statusWords(task.status)),
    hidden: check?.hidden,
    isFault: task.status !== "grader-error",
    cost: costOf(problem),
    hasSuspects: failure?.suspects !== undefined,
    pointers: pointers.slice(0, MAX_POINTERS).map(pointerView),
    alike: alike.slice(0, MAX_ALIKE).map(({ title }) => plainLine(title, MAX_NAME)),
    alikeCount: alike.length,
    ...(failure && failureView(task.id, failure)),
    ...(failure &&
      !brief && {
        trace: presenterOf(failure).traceView?.(failure),
        outputHeading: sayFor(presenterOf(failure).id, "page.printed"),
        output: failure.output && plainText(failure.output, MAX_BLOCK),
        test: presenterOf(failure).test(failure, { language, task: task.id, title: headlineOf(check) }),
        neverEnds: check.status === "timeout",
      }),
  };
}

export function anchorOf({ task, check }: Problem): string {
  return check ? `${task.id}-${check.id}` : task.id;
}

/** The sentences, the drawing and the mistake. The class page shows these too. */
export function failureView(task: string, failure: FailureBase, yours = say("failure.yours")): object {
  const { mistake } = failure;
  const presenter = presenterOf(failure);
  return {
    description: plainLine(paragraph(...describeFailure(task, failure)), MAX_MESSAGE),
    presenter: presenter.id,
    drawing: presenter.view(failure, yours),
    mistake: mistake && {
      id: plainLine(mistake.id, MAX_NAME),
      heading: plainLine(headingOf(mistake.id), MAX_NAME),
      message: plainLine(mistake.message ?? "", MAX_MESSAGE),
    },
  };
}

/** The presenters whose styles and scripts a page needs for these failures. */
export function presentersOf(failures: FailureBase[]): string[] {
  return [...new Set(failures.map((failure) => presenterOf(failure).id))].sort();
}

function pointerView(pointer: Pointer): object {
  const { isError, message, frame } = pointer;
  return {
    isError,
    place: plainLine(placeOf(pointer), MAX_NAME),
    message: plainText(message, MAX_MESSAGE),
    frame: frame && frameView(plainText(frame, MAX_BLOCK)),
  };
}

/** Without the indentation that all its lines share, which would fill half of a phone's screen. */
function frameView(frame: string): object[] {
  const lines = frame.split("\n", MAX_FRAME_LINES).map((line) => {
    const [, gutter = "", space, code] = /^([> ] *\d+ \| ?)?(\s*)(.*)$/.exec(line) ?? [];
    return { gutter, space, code };
  });
  const shared = Math.min(...lines.flatMap(({ space, code }) => (code ? space.length : [])));
  return lines.map(({ gutter, space, code }) => ({
    gutter,
    code: space.slice(shared) + code,
    marked: gutter.startsWith(">"),
  }));
}
