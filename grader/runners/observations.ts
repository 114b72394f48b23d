import { countCalls } from "../../skeleton/checks/calls.js";
import type { Case, Observation, Outcome } from "../../skeleton/checks/case.js";
import type { SourceError } from "../common/result.js";
import type { Batch, Observed } from "../common/run.js";
import type { Warning } from "../common/submission.js";
import { plainLine, plainText } from "../common/text.js";
import { MAX_MOVES, MAX_OUTPUT, type Ran, type SentObservation } from "./protocol.js";

const MAX_MESSAGE = 600;
const MAX_WARNINGS = 30;

/** A reply comes again only for the same cases: see `RecentReplies`. */
const accepted = new WeakMap<Ran, Observed | undefined>();

/** What a runner reported, made safe to show; undefined if it does not answer exactly what was asked. */
export function acceptRun(batch: Batch, reply: Ran): Observed | undefined {
  if (!accepted.has(reply)) accepted.set(reply, toObserved(batch, reply));
  return accepted.get(reply);
}

function toObserved(batch: Batch, { sets, trace }: Ran): Observed | undefined {
  if (sets.length !== batch.sets.length) return undefined;
  let timedOut = false;
  for (const [index, sent] of sets.entries()) {
    if (!(timedOut ? sent.length === 0 : accountsFor(batch.sets[index], sent))) return undefined;
    timedOut ||= sent.at(-1)?.error?.kind === "timeout";
  }
  return {
    kind: "observed",
    sets: sets.map((sent, set) => sent.map((observation, index) => complete(observation, batch.sets[set][index]))),
    trace: trace && {
      moves: trace.moves.slice(0, MAX_MOVES),
      truncated: trace.moves.length > MAX_MOVES,
      output: plainText(trace.output, MAX_OUTPUT),
    },
  };
}

/** Silence about a case must never pass for a right answer: every call has an outcome, up to the first error. */
function accountsFor(cases: Case[], sent: SentObservation[]): boolean {
  const endsInError = sent.at(-1)?.error !== undefined;
  if (sent.length > cases.length || (sent.length < cases.length && !endsInError)) return false;
  return sent.every(({ outcomes, error }, index) => {
    const calls = countCalls(cases[index]);
    return error ? index === sent.length - 1 && outcomes.length < calls : outcomes.length === calls;
  });
}

function complete({ outcomes, error }: SentObservation, { board }: Case): Observation {
  for (const outcome of outcomes) outcome.board ??= board;
  return { outcomes: outcomes as Outcome[], error: error && cleanError(error) };
}

export function cleanError<T extends SourceError>(error: T): T {
  return { ...error, message: plainText(error.message, MAX_MESSAGE) };
}

export function cleanWarnings(warnings: Warning[]): Warning[] {
  const distinct = new Map(warnings.map((warning) => [JSON.stringify(warning), warning]));
  return [...distinct.values()]
    .slice(0, MAX_WARNINGS)
    .map((warning) => ({ ...warning, message: plainLine(warning.message, MAX_MESSAGE) }));
}
