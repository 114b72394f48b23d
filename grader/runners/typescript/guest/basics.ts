// What every driver does inside the sandbox, beside calling its tasks.
import type { Message } from "../../../messages/message.js";
import type { Subject } from "../../protocol.js";
import { installGlobals } from "./globals.js";
import { MISSING_MARK, PROBLEM_MARK } from "./log.js";
import { load } from "./modules.js";
import { listen, printed, show } from "./printing.js";

export { define } from "./modules.js";

const { stringify } = JSON;
const { keys } = Object;
const MAX_VALUES = 6;
/** The engine's own words for running out of stack or memory. */
const EXHAUSTED = /^(stack overflow|out of memory|string too long|Maximum call stack size exceeded)/;

/** What the driver has noted for the trace. The host turns an entry's `stack` into a file and a line. */
export const trace: { entries: object[] } = { entries: [] };

installGlobals();

/** Runs the submission's top level, and finds the function or the class of the task. */
export function beginRun(subject: Subject, isTraced: boolean): unknown {
  const exported = load(0)[subject.class ?? subject.function ?? subject.task];
  if (typeof exported !== "function") throw new Error(MISSING_MARK);
  if (isTraced) listen();
  return exported;
}

/** Whether the grader or the engine threw this. It then never counts as an error that the code meant to throw. */
export function isGradersError(thrown: unknown): boolean {
  if (!(thrown instanceof Error)) return thrown === null;
  const message = `${thrown.message}`;
  return message.slice(0, PROBLEM_MARK.length) === PROBLEM_MARK || EXHAUSTED.test(message);
}

/** Its name, message and stack, and the code and values with which the host can say it in another language. */
export function describe(thrown: unknown): string {
  if (!(thrown instanceof Error))
    return stringify(["", "", "", "thrown.not-an-error", { value: show(thrown, 1).slice(0, 2000) }]);
  const { code, values }: Partial<Message> = (thrown as { said?: Message }).said ?? (thrown as Partial<Message>);
  const texts: Record<string, string> = {};
  for (const name of keys(values ?? {}).slice(0, MAX_VALUES)) texts[name] = show(values?.[name], 0).slice(0, 2000);
  return stringify([
    `${thrown.name}`.slice(0, 80),
    `${thrown.message}`.slice(0, 2000),
    `${thrown.stack}`.slice(0, 4000),
    typeof code === "string" ? code.slice(0, 80) : "",
    texts,
  ]);
}

export function report(): string {
  return stringify({ entries: trace.entries, output: printed() });
}
