import { plainLine, plainText } from "../common/text.js";
import type { SourceError } from "../contracts/result.js";
import type { Observed, RunOrder } from "../contracts/run.js";
import type { Warning } from "../contracts/submission.js";
import type { Observation } from "../exercise/case.js";
import { LINES_PER_FILE, MAX_ENTRIES, MAX_OUTPUT, type Ran, type SentObservation } from "./protocol.js";

const MAX_MESSAGE = 600;
const MAX_WARNINGS = 30;

/** A reply comes again only for the same cases: see `RecentReplies`. */
const accepted = new WeakMap<Ran, Observed | undefined>();

/** What a runner reported, made safe to show; undefined if it does not answer exactly what was asked. */
export function acceptRun(order: RunOrder, reply: Ran): Observed | undefined {
  if (!accepted.has(reply)) accepted.set(reply, toObserved(order, reply));
  return accepted.get(reply);
}

function toObserved(order: RunOrder, { sets, trace, trails }: Ran): Observed | undefined {
  if (sets.length !== order.sets.length) return undefined;
  const observed: Observation[][] = [];
  let timedOut = false;
  for (const [index, sent] of sets.entries()) {
    const observations = timedOut ? (sent.length === 0 ? [] : undefined) : acceptSet(order, index, sent);
    if (observations === undefined) return undefined;
    observed.push(observations);
    timedOut ||= sent.at(-1)?.error?.kind === "timeout";
  }
  const entries = trace?.entries.filter((entry) => order.rules.isTraceEntry?.(entry)) ?? [];
  return {
    kind: "observed",
    sets: observed,
    trails: trails?.sets.map((lines) =>
      lines.map((line) => ({ file: trails.files[Math.floor(line / LINES_PER_FILE)], line: line % LINES_PER_FILE })),
    ),
    trace: trace && {
      entries: entries.slice(0, MAX_ENTRIES),
      truncated: entries.length > MAX_ENTRIES,
      output: plainText(trace.output, MAX_OUTPUT),
    },
  };
}

/** Silence about a case must never pass for a right answer: every call has an outcome, up to the first error. */
function acceptSet({ rules, sets }: RunOrder, set: number, sent: SentObservation[]): Observation[] | undefined {
  const cases = sets[set];
  if (sent.length > cases.length || (sent.length < cases.length && sent.at(-1)?.error === undefined)) return undefined;
  const observations: Observation[] = [];
  for (const [index, { outcomes, error }] of sent.entries()) {
    const calls = rules.countCalls(cases[index]);
    if (error ? index < sent.length - 1 || outcomes.length >= calls : outcomes.length !== calls) return undefined;
    const checked = outcomes.map((outcome) => rules.acceptOutcome(outcome, cases[index]));
    if (!checked.every((outcome) => outcome !== undefined)) return undefined;
    observations.push({ outcomes: checked, error: error && cleanError(error) });
  }
  return observations;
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
