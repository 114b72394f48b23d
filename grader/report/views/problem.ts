import type { Field } from "../../../exercises/2048/cases/case.js";
import { differs } from "../../../exercises/2048/cases/compare.js";
import { type Failure, visibleFailure } from "../../../exercises/2048/cases/failure.js";
import type { Result, SourceError } from "../../common/result.js";
import { count, plainLine, plainText } from "../../common/text.js";
import type { Problem } from "../problems.js";
import { reproduce } from "../reproduce/index.js";
import { costOf, describeFailure, headingOf, headlineOf, placeOf, statusWords, tasksOf } from "../wording.js";
import { boardsView } from "./board.js";
import { replayView } from "./replay.js";

export const MAX_NAME = 300;
export const MAX_MESSAGE = 1000;
const MAX_BLOCK = 5000;
const MAX_FRAME_LINES = 15;
const MAX_ALIKE = 40;

const FACTS: [Field, string][] = [
  ["answer", "Returns"],
  ["changed", "Returns"],
  ["gained", "Score gained"],
  ["perspective", "Perspective"],
];

/** For `templates/problem.hbs`. A `brief` one leaves out the replay, the output and the test, which are the bulk. */
export function problemView(problem: Problem, language: Result["language"], brief: boolean): object {
  const { task, check, alike } = problem;
  const failure = check && visibleFailure(check);
  const cost = costOf(problem);
  return {
    anchor: anchorOf(problem),
    tasks: tasksOf(problem),
    title: check ? plainLine(headlineOf(check), MAX_NAME) : headingOf(statusWords(task.status)),
    hidden: check?.hidden,
    cost: cost > 0 && count(cost, "point"),
    error: errorView(failure ? failure.error : task.error),
    alike: alike.slice(0, MAX_ALIKE).map(({ title }) => plainLine(title, MAX_NAME)),
    alikeCount: count(alike.length, "more check"),
    ...(failure && failureView(task.id, failure)),
    ...(failure &&
      !brief && {
        replay: failure.replay && replayView(failure.replay, failure.before ?? failure.board),
        output: failure.output && plainText(failure.output, MAX_BLOCK),
        test: reproduce(language, task.id, headlineOf(check), failure),
        neverEnds: check.status === "timeout",
      }),
  };
}

export function anchorOf({ task, check }: Problem): string {
  return check ? `${task.id}-${check.id}` : task.id;
}

/** The sentences, the boards and the mistake. The class page shows these too. */
export function failureView(task: string, failure: Failure, actualTitle = "Yours"): object {
  const { mistake } = failure;
  return {
    description: plainLine(describeFailure(task, failure).join(" "), MAX_MESSAGE),
    boards: boardsView(failure, actualTitle),
    facts: factsOf(failure),
    mistake: mistake && {
      id: plainLine(mistake.id, MAX_NAME),
      heading: plainLine(headingOf(mistake.id), MAX_NAME),
      message: plainLine(mistake.message ?? "", MAX_MESSAGE),
    },
  };
}

/** What was compared besides the board. The perspective is listed only where it is wrong. */
function factsOf({ expected, actual }: Failure): object[] {
  if (actual === undefined) return [];
  return FACTS.filter(([field]) => expected[field] !== undefined)
    .filter(([field]) => field !== "perspective" || differs(field, expected, actual))
    .map(([field, label]) => ({
      label,
      expected: String(expected[field]),
      actual: plainLine(String(actual[field]), MAX_NAME),
      wrong: differs(field, expected, actual),
    }));
}

function errorView(error: SourceError | undefined): object | undefined {
  if (error === undefined) return undefined;
  return {
    place: plainLine(placeOf(error), MAX_NAME),
    message: plainText(error.message, MAX_MESSAGE),
    frame: error.frame && frameView(plainText(error.frame, MAX_BLOCK)),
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
