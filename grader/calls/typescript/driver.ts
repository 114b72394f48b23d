// The default driver, as the host sees it.
import { plainText } from "../../common/text.js";
import type { Driver } from "../../runners/typescript/driver.js";
import { type CallOutcome, type CallsCase, callsOf } from "../case.js";

const MAX_NAME = 80;
const MAX_MESSAGE = 600;

/** As `guest.ts` writes it. */
type Written = Omit<CallOutcome, "threw"> & { threw?: { name: string; message: string; stack: string } };

export const CALLS_DRIVER: Driver<CallsCase> = {
  script: "calls-guest.js",
  recordLength: 0,
  countCalls: (question) => callsOf(question).length,
  encode: (sets) => JSON.stringify(sets),
  readOutcomes(_, calls, { ask, locate }) {
    const written = ask<(Written | null)[]>("outcomes") ?? [];
    return Array.from({ length: calls }, (_, at): CallOutcome => {
      const { threw, ...outcome } = written[at] ?? { lost: true };
      if (threw === undefined) return outcome;
      const error = { name: plainText(threw.name, MAX_NAME), message: plainText(threw.message, MAX_MESSAGE) };
      return { ...outcome, threw: { ...error, ...locate(threw.stack) } };
    });
  },
};
