// What beginners expect of Node and QuickJS lacks, and a clock and dice that are the same on every run.
import { BROKEN } from "./log.js";
import { broken } from "./modules.js";
import { FileUrl } from "./node-modules.js";
import { guestConsole, write } from "./printing.js";
import { WEB_GLOBALS } from "./web-globals.js";

const START_OF_TIME = Date.UTC(2021, 0, 1);
const LATER = ["setTimeout", "setInterval", "setImmediate", "queueMicrotask", "clearTimeout", "clearInterval"];
let elapsed = 0;
let dice = 2 ** 11;

const now = (): number => START_OF_TIME + elapsed++;

function random(): number {
  dice = (dice * 48271) % 2147483647;
  return dice / 2147483647;
}

function clone(value: unknown, copies: Map<unknown, unknown>): unknown {
  if (typeof value === "function" || typeof value === "symbol")
    throw new TypeError(`A ${typeof value} cannot be cloned.`);
  if (typeof value !== "object" || value === null) return value;
  if (copies.has(value)) return copies.get(value);
  if (ArrayBuffer.isView(value)) return (value as Uint8Array).slice();
  if (value instanceof Date) return new Date(value);

  const copy =
    value instanceof Map
      ? new Map()
      : value instanceof Set
        ? new Set()
        : Array.isArray(value)
          ? new Array(value.length)
          : {};
  copies.set(value, copy);
  if (value instanceof Map && copy instanceof Map) {
    for (const [key, item] of value) copy.set(clone(key, copies), clone(item, copies));
  } else if (value instanceof Set && copy instanceof Set) {
    for (const item of value) copy.add(clone(item, copies));
  } else {
    for (const [key, item] of Object.entries(value)) Reflect.set(copy, key, clone(item, copies));
  }
  return copy;
}

function exit(): never {
  throw Object.assign(new Error("process.exit was called."), { code: "thrown.exit" });
}

const nothing = (): undefined => undefined;
const stream = { write, isTTY: false, columns: 80, on: nothing };

/** The program is the grader, so code that asks whether it is being run directly gets the answer no. */
const guestProcess = {
  env: {},
  argv: ["/node", "/tiltgrade"],
  execArgv: [],
  platform: "linux",
  version: "v20.0.0",
  versions: { node: "20.0.0" },
  pid: 1,
  stdout: stream,
  stderr: stream,
  exit,
  cwd: () => "/",
  uptime: () => elapsed++ / 1000,
  hrtime: Object.assign(() => [0, elapsed++], { bigint: () => BigInt(elapsed++) }),
  memoryUsage: () => ({ rss: 0, heapTotal: 0, heapUsed: 0, external: 0 }),
  cpuUsage: () => ({ user: 0, system: 0 }),
  ...Object.fromEntries(["on", "once", "off", "nextTick", "emitWarning"].map((name) => [name, nothing])),
};

export function installGlobals(): void {
  Math.random = random;
  Date.now = now;
  const fixedDate = new Proxy(Date, {
    construct: (real, args, target) => Reflect.construct(real, args.length === 0 ? [now()] : args, target),
    apply: (real) => new real(now()).toString(),
  });
  // Otherwise `new Date().constructor` would lead back to the real clock.
  Date.prototype.constructor = fixedDate;

  // esbuild's form of `using` looks for this one where the engine has none.
  if (!Reflect.has(Symbol, "dispose")) Reflect.set(Symbol, "dispose", Symbol.for("Symbol.dispose"));

  if (!Reflect.has(Error, "captureStackTrace")) Reflect.set(Error, "captureStackTrace", nothing);

  Object.assign(globalThis, {
    // A task is over before Node would run any of these, so nothing that is graded can depend on them.
    ...Object.fromEntries(LATER.map((name) => [name, () => 0])),
    ...WEB_GLOBALS,
    global: globalThis,
    Date: fixedDate,
    console: guestConsole,
    structuredClone: (value: unknown) => clone(value, new Map()),
    performance: {
      now: () => elapsed++,
      timeOrigin: START_OF_TIME,
      mark: nothing,
      measure: nothing,
      clearMarks: nothing,
    },
    process: guestProcess,
    URL: FileUrl,
    [BROKEN]: broken,
  });
}
