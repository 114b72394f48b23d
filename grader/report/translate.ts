// A stored result holds its sentences in English, each with its code. This says them again in the reader's language.

import { FIRST_EXERCISE } from "../../exercises/presenters.js";
import { plainText } from "../common/text.js";
import { type Adjusted, type CheckResult, type Result, visibleFailure } from "../contracts/result.js";
import { ENGLISH, ownText } from "../messages/catalogue.js";
import { currentLocale, sentenceOf, translated } from "../messages/index.js";
import { speaking } from "../messages/locales.js";
import type { Message, Worded } from "../messages/message.js";

export interface Reader {
  /** The reader's language. The default is English. */
  locale?: string;
}

/** Has `render` speak the reader's language, and gives it the result in that language. */
export function forReader<T>(result: Result, { locale }: Reader, render: (shown: Result) => T): T {
  return speaking(locale ?? ENGLISH, () => render(inReadersLanguage(result)));
}

export function exerciseOf({ exercise }: Pick<Result, "exercise">): string {
  return exercise ?? FIRST_EXERCISE;
}

export function inReadersLanguage(result: Result): Result {
  if (currentLocale() === ENGLISH) return result;
  const { exerciseTitle, reason, reasonCode, adjusted, tasks, warnings } = result;
  const exercise = exerciseOf(result);
  return {
    ...result,
    // A handout's result goes by the exercise's title.
    id: result.id === exerciseTitle ? ownText(result.id) : result.id,
    exerciseTitle: exerciseTitle && ownText(exerciseTitle),
    reason: reason && retell(reason, reasonCode),
    adjusted: adjusted && translateAdjusted(adjusted),
    tasks: tasks.map((task) => ({
      ...task,
      error: task.error && reworded(task.error),
      checks: task.checks.map((check) => translateCheck(exercise, check)),
    })),
    warnings: warnings.map(reworded),
  };
}

function translateAdjusted(adjusted: Adjusted): Adjusted {
  return { ...adjusted, reasons: adjusted.reasons.map((reason, at) => retell(reason, adjusted.reasonCodes?.[at])) };
}

function translateCheck(exercise: string, check: CheckResult): CheckResult {
  const title = ownText(check.title);
  const failure = visibleFailure(check);
  if (failure === undefined) return { ...check, title };
  const { error, mistake } = failure;
  // An author's sentence is stored with no code, and so is every sentence of release 1.
  const hint = (id: string, message: string): string =>
    mistake?.code ? retell(message, mistake) : ownText(translated(`${exercise}.mistake.${id}`, message));
  return {
    ...check,
    title,
    failure: {
      ...failure,
      error: error && reworded(error),
      suspects: failure.suspects?.map(reworded),
      mistake: mistake && { ...mistake, message: mistake.message && hint(mistake.id, mistake.message) },
    },
  };
}

function reworded<T extends Worded>(stored: T): T {
  return { ...stored, message: retell(stored.message, stored) };
}

function retell(message: string, coded: Partial<Message> | undefined): string {
  return plainText(sentenceOf({ message, code: coded?.code, values: coded?.values }));
}
