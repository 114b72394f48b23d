// The default driver, which runs inside the sandbox. It calls functions and methods, and writes what came of each as JSON.
// Once the submission has loaded, any built-in may be patched, so the loops here use only indices and operators.
import type { Subject } from "../../runners/protocol.js";
import { beginRun, isGradersError } from "../../runners/typescript/guest/basics.js";
import { CALL_STEPS, CALLS_BEGUN, CALLS_DONE, LACKS_MARK } from "../../runners/typescript/guest/log.js";
import { type Call, type CallsCase, NEW } from "../case.js";
import { described, encode, ITSELF } from "./encode.js";

export { define, describe, report } from "../../runners/typescript/guest/basics.js";

type Callable = (...args: unknown[]) => unknown;

const { apply, construct } = Reflect;
const { parse, stringify } = JSON;
const { create } = Object;

let sets: CallsCase[][] = [];
let log: Float64Array = new Float64Array(0);
let subject: Subject;
let exported: Callable;
/** The outcomes of the current set, each followed by a comma. */
let seen = "";

export function prepare(cases: string): void {
  sets = parse(cases);
}

export function start(wanted: string, buffer: ArrayBuffer, trace: number): void {
  log = new Float64Array(buffer);
  subject = parse(wanted);
  exported = beginRun(subject, trace === 1) as Callable;
}

export function runSet(index: number): void {
  const cases = sets[index];
  seen = "";
  log[CALL_STEPS] = subject.steps ?? 0;
  for (let at = 0; at < cases.length; at++) {
    const question = cases[at];
    if (subject.class === undefined) record(undefined, exported, (question as { args: unknown[] }).args);
    else runCalls((question as { calls: Call[] }).calls);
  }
}

export function outcomes(): string {
  return `[${seen}null]`;
}

function runCalls(calls: Call[]): void {
  const objects: Record<string, Record<string, unknown> | undefined> = create(null);
  for (let step = 0; step < calls.length; step++) {
    const { on = "", method, args } = calls[step];
    const object = objects[on];
    if (method === NEW)
      record(
        undefined,
        () => {
          objects[on] = construct(exported, args);
        },
        args,
      );
    // Only a constructor that threw leaves no object, and that call has already decided the case.
    else if (object === undefined) record(undefined, () => undefined, args);
    else if (typeof object[method] === "function") record(object, object[method] as Callable, args);
    else throw new Error(LACKS_MARK + method);
  }
}

/** The fields of the student's own class are their business, so an object of it is never compared by them. */
function encodeReturned(returned: unknown, self: unknown): string {
  if (self === undefined || !(returned instanceof exported)) return encode(returned);
  return described(returned === self ? ITSELF : "another object of its class");
}

function record(self: unknown, call: Callable, args: unknown[]): void {
  log[CALLS_BEGUN]++;
  let outcome: string;
  try {
    const returned = apply(call, self, args);
    outcome = returned === undefined ? "" : `"returned":${encodeReturned(returned, self)}`;
  } catch (thrown) {
    if (!subject.catches || isGradersError(thrown)) throw thrown;
    const { name, message, stack } = thrown instanceof Error ? thrown : { name: "", message: thrown, stack: "" };
    const className = name === "Error" ? (thrown as Error).constructor.name : name;
    outcome = `"threw":{"name":${stringify(`${className}`)},"message":${stringify(`${message}`)},"stack":${stringify(`${stack}`)}}`;
  }
  if (subject.reportsArgs) outcome += `${outcome === "" ? "" : ","}"args":${encode(args)}`;
  seen += `{${outcome}},`;
  log[CALLS_DONE]++;
}
