import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { type Context, createContext, Script } from "node:vm";
import type { Board } from "../../src/board.js";
import { ROOT } from "./cases.js";
import type { CompiledFile, Work } from "./grader.js";

/** What guest.js holds: the grader's own copies of the given classes, its imports and its `console`. */
export interface Guest {
  Board: typeof Board;
  define(factory: unknown, links: string, progress: ArrayBuffer): void;
  /** Runs a file's top level, and gives its exports. */
  load(index: number): Record<string, unknown>;
  /** From now on, what is printed is kept. */
  listen(): void;
  printed(): string;
}

/** The code used up its time. */
export class TimedOut extends Error {}
/** The time passed, but the computer was too busy to run the code. */
export class Stalled extends Error {}

/** The grader's budget of steps for one call is used up in far less time than this. */
const LEAST_CPU_MS = 40;
/** A call that builds a table on its first use has more steps there, which take up to about this long. */
const CPU_MS_FOR_A_TABLE = 150;
const GUEST_PATH = fileURLToPath(new URL("guest.js", import.meta.url));
const GUEST = new Script(readFileSync(GUEST_PATH, "utf8"), { filename: GUEST_PATH });
const CALL = new Script("globalThis[Symbol.for('call')]()");

/** A fresh copy of your code, with the globals that the grader gives it. Only the time limit differs from there. */
export class Realm {
  readonly guest: Guest;
  /** The file and the line of the top-level statement that was begun last. */
  readonly progress = new Float64Array(2).fill(-1);
  private readonly context: Context = createContext({}, { microtaskMode: "afterEvaluate" });

  /** Breakpoints work only where `debuggable` is set, and there no time limit does. */
  constructor(
    work: Work,
    private readonly debuggable = false,
  ) {
    this.guest = GUEST.runInContext(this.context);
    if (debuggable) this.context.console = console;
    work.files.forEach((file, index) => {
      const script = debuggable ? debuggableScript(file) : plainScript(file, index);
      this.guest.define(script.runInContext(this.context), file.links, this.progress.buffer);
    });
  }

  /** Calls a function, and stops it after `ms`. A timer could not: it never fires while a loop is running. */
  within<T>(ms: number, call: () => T, isLastTry = false): T {
    if (this.debuggable) return call();
    const started = process.cpuUsage();
    Reflect.set(this.context, Symbol.for("call"), call);
    try {
      return CALL.runInContext(this.context, { timeout: ms, displayErrors: false });
    } catch (error) {
      if (Object(error).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
      const { user, system } = process.cpuUsage(started);
      throw (user + system) / 1000 < Math.max(isLastTry ? LEAST_CPU_MS : CPU_MS_FOR_A_TABLE, ms / 50)
        ? new Stalled()
        : new TimedOut();
    }
  }
}

/** In a stack, a file goes by this name. */
export function scriptName(index: number): string {
  return `submitted-${index}`;
}

function plainScript({ code }: CompiledFile, index: number): Script {
  return new Script(code.replace(/^( *)debugger;/gm, "$1;"), {
    filename: scriptName(index),
  });
}

function debuggableScript({ path, text, code, map }: CompiledFile): Script {
  const filename = join(ROOT, path);
  const sourceMap = { ...JSON.parse(map || "{}"), sources: [pathToFileURL(filename).href], sourcesContent: [text] };
  const url = `data:application/json;base64,${Buffer.from(JSON.stringify(sourceMap)).toString("base64")}`;
  // In two parts, or a tool would take this line for the source map of this file.
  return new Script(`${code}\n//# ${"sourceMappingURL"}=${url}`, { filename });
}
