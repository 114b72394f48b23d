// The parts of Node that reach nothing outside, for printing, asserting, timing and asking "am I the main program?".
// Each is made when it is first imported. The type check's view of them is in scripts/build-type-check.js.
import type { NodeModule } from "../node-module-names.js";
import { deeplyEqual, makeAssert } from "./assert.js";
import { format, guestConsole, show } from "./printing.js";

type Listener = (...values: unknown[]) => unknown;

const nothing = (): undefined => undefined;
const globals = (...names: string[]): object =>
  Object.fromEntries(names.map((name) => [name, Reflect.get(globalThis, name)]));

/** Enough of `URL` to name a file. */
export class FileUrl {
  readonly protocol = "file:";
  readonly pathname: string;
  readonly href: string;

  constructor(url: unknown, base: unknown = "file:///") {
    const [path, from] = [url, base].map((each) => String(each).replace(/^file:\/*/, "/"));
    this.pathname = resolve(dirname(`${from}.`), path);
    this.href = `file://${this.pathname}`;
  }

  toString(): string {
    return this.href;
  }
}

function normalize(path: string): string {
  const kept: string[] = [];
  for (const part of path.split("/").filter((each) => each !== "" && each !== ".")) {
    if (part === "..") kept.pop();
    else kept.push(part);
  }
  return (path.startsWith("/") ? "/" : "") + kept.join("/") || ".";
}

function resolve(...paths: string[]): string {
  return normalize(paths.reduce((whole, path) => (path.startsWith("/") ? path : `${whole}/${path}`), "/"));
}

function dirname(path: string): string {
  return normalize(`${path}/..`);
}

function makePath(): object {
  const basename = (path: string, ending = ""): string => {
    const name = path.slice(path.lastIndexOf("/") + 1);
    return name.endsWith(ending) ? name.slice(0, name.length - ending.length) : name;
  };
  const extname = (path: string): string => /(?<=.)\.[^.]*$/.exec(basename(path))?.[0] ?? "";
  const parse = (path: string): object => ({
    dir: dirname(path),
    base: basename(path),
    name: basename(path, extname(path)),
    ext: extname(path),
  });
  const join = (...paths: string[]): string => normalize(paths.join("/"));
  return { sep: "/", normalize, resolve, dirname, basename, extname, parse, join };
}

function makeEvents(): object {
  class EventEmitter {
    #all: { event: unknown; listener: Listener; isOnce?: boolean }[] = [];

    on(event: unknown, listener: Listener): this {
      this.#all.push({ event, listener });
      return this;
    }
    once(event: unknown, listener: Listener): this {
      this.#all.push({ event, listener, isOnce: true });
      return this;
    }
    off(event: unknown, listener: Listener): this {
      const at = this.#all.findLastIndex((each) => each.event === event && each.listener === listener);
      if (at !== -1) this.#all.splice(at, 1);
      return this;
    }
    removeAllListeners(event?: unknown): this {
      this.#all = this.#all.filter((each) => event !== undefined && each.event !== event);
      return this;
    }
    listeners(event: unknown): Listener[] {
      return this.#all.filter((each) => each.event === event).map(({ listener }) => listener);
    }
    listenerCount(event: unknown): number {
      return this.listeners(event).length;
    }
    setMaxListeners(): this {
      return this;
    }
    emit(event: unknown, ...values: unknown[]): boolean {
      const listeners = this.listeners(event);
      this.#all = this.#all.filter((each) => !(each.isOnce && each.event === event));
      for (const listener of listeners) listener.apply(this, values);
      return listeners.length > 0;
    }
  }
  const { prototype } = EventEmitter;
  Object.assign(prototype, { addListener: prototype.on, removeListener: prototype.off });
  return Object.assign(EventEmitter, { EventEmitter });
}

function makeUtil(): object {
  const inspect = (value: unknown): string => show(value, 1);
  return {
    ...globals("TextEncoder", "TextDecoder"),
    inspect: Object.assign(inspect, { custom: Symbol.for("nodejs.util.inspect.custom"), defaultOptions: {} }),
    format,
    formatWithOptions: (_: unknown, ...values: unknown[]) => format(...values),
    isDeepStrictEqual: (a: unknown, b: unknown) => deeplyEqual(a, b),
    styleText: (_: unknown, text: string) => text,
    debuglog: () => nothing,
    deprecate: (work: unknown) => work,
  };
}

/** Whatever stream it is given, it prints as `console` does. */
function Console(): object {
  return { ...guestConsole };
}

/** A student's own tests are declared, and never run. */
function makeTest(): object {
  const test = (): undefined => undefined;
  const names = "test it describe suite before after beforeEach afterEach skip todo only".split(" ");
  return Object.assign(test, Object.fromEntries(names.map((name) => [name, test])));
}

export const NODE_MODULES: Record<NodeModule, () => object> = {
  assert: () => makeAssert(false),
  "assert/strict": () => makeAssert(true),
  buffer: () => globals("Buffer", "atob", "btoa"),
  console: () => Object.assign(guestConsole, { Console }),
  crypto: () => Reflect.get(globalThis, "crypto"),
  events: makeEvents,
  os: () => ({ EOL: "\n" }),
  path: makePath,
  perf_hooks: () => globals("performance"),
  process: () => Reflect.get(globalThis, "process"),
  test: makeTest,
  timers: () => globals("setTimeout", "setInterval", "setImmediate", "clearTimeout", "clearInterval"),
  url: () => ({
    URL: FileUrl,
    fileURLToPath: (url: unknown) => new FileUrl(url).pathname,
    pathToFileURL: (path: string) => new FileUrl(path),
  }),
  util: makeUtil,
};
