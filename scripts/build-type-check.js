// What lets the type check start quickly: the compiler's library made small, and V8's compiled code.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

/** Those of the sandbox's modules of Node's that the type check knows by name alone. */
const UNTYPED_MODULES = [
  "buffer",
  "console",
  "crypto",
  "os",
  "path",
  "perf_hooks",
  "process",
  "test",
  "timers",
  "url",
  "util",
];

/** What the sandbox adds to the language. */
const GLOBALS = `
declare const console: Record<string, (...values: unknown[]) => void>;
declare const performance: { now(): number; [other: string]: any };
declare const process: {
  env: Record<string, string | undefined>;
  argv: string[];
  exit(code?: number): never;
  [other: string]: any;
};
declare function structuredClone<T>(value: T): T;
declare const global: any, require: any, module: any, exports: any, __filename: string, __dirname: string, URL: any;
declare const setTimeout: any, setInterval: any, setImmediate: any, clearTimeout: any, clearInterval: any, queueMicrotask: any;
declare const Buffer: any, TextEncoder: any, TextDecoder: any, crypto: any, atob: any, btoa: any;
declare class EventTarget { addEventListener(type: string, listener: (event: any) => void, options?: object): void; [member: string]: any }
declare class Event { constructor(type: string, options?: object); [member: string]: any }
declare class CustomEvent<Detail = any> extends Event { detail: Detail }
interface ErrorConstructor { captureStackTrace(error: object, upTo?: unknown): void }
interface ImportMeta { url: string; [other: string]: any }
declare module "node:assert" {
  function assert(value: unknown, message?: string | Error): asserts value;
  namespace assert {
    function ok(value: unknown, message?: string | Error): asserts value;
    function fail(message?: string | Error): never;
    const strict: typeof assert, AssertionError: any;
    const equal: any, notEqual: any, strictEqual: any, notStrictEqual: any, match: any, doesNotMatch: any, ifError: any;
    const deepEqual: any, notDeepEqual: any, deepStrictEqual: any, notDeepStrictEqual: any, throws: any, doesNotThrow: any;
  }
  export = assert;
}
declare module "node:events" {
  class EventEmitter { [member: string]: any }
  namespace EventEmitter { export { EventEmitter } }
  export = EventEmitter;
}
${["assert", "assert/strict", "node:assert/strict"].map((name) => `declare module "${name}" { import same = require("node:assert"); export = same; }`).join("\n")}
declare module "events" { import same = require("node:events"); export = same; }
${UNTYPED_MODULES.map((name) => `declare module "${name}"; declare module "node:${name}";`).join("\n")}`;

/** `MAY_USE_RARE`, in the type check, has to match any code that can reach one of these. */
const RARE = /^(declare )?\w+ (Intl|Atomics|DataView|(Shared)?ArrayBuffer|(Big)?(Int|Uint|Float)\d+\w*Array)/;

const load = createRequire(import.meta.url);

/**
 * Both take about a second to make, so they are kept until Node, a package or this script changes.
 * @param {string} root
 * @param {string} dist
 */
export function buildTypeCheck(root, dist) {
  const cache = join(root, "node_modules", ".cache", "tiltgrade");
  const inputs = [process.version, load("ts-morph/package.json").version, readFileSync(new URL(import.meta.url))];
  const library = join(cache, `library-${createHash("sha256").update(inputs.join()).digest("hex").slice(0, 16)}`);
  const isCached = existsSync(library);
  const text = isCached ? readFileSync(library, "utf8") : libraryText();
  writeFileSync(join(dist, "library.json"), text);
  if (isCached) return;

  const warm = "require(process.argv[1]).saveCodeCache(fs.readFileSync(process.argv[2], 'utf8'))";
  const paths = [join(dist, "typescript-checker.cjs"), join(root, "exercises", "deque", "reference", "deque.ts")];
  execFileSync(process.execPath, ["-e", warm, ...paths], { env: {} });
  mkdirSync(cache, { recursive: true });
  writeFileSync(library, text);
}

/** The declarations of ES2023 without their comments, in two parts: the rare ones are read only for code that may use them. */
function libraryText() {
  /** @type {typeof import("ts-morph")} */
  const { Project, ts } = load("ts-morph");
  const project = new Project({ useInMemoryFileSystem: true, compilerOptions: { lib: ["lib.es2023.d.ts"] } });
  project.createSourceFile("/globals.d.ts", GLOBALS);
  const printer = ts.createPrinter({ removeComments: true });
  const parts = { notice: "From TypeScript. Copyright (c) Microsoft Corporation. Apache-2.0.", usual: "", rare: "" };
  for (const file of project.getProgram().compilerObject.getSourceFiles()) {
    for (const statement of file.statements) {
      const text = printer.printNode(ts.EmitHint.Unspecified, statement, file).replace(/^ +/gm, "");
      parts[RARE.test(text) ? "rare" : "usual"] += `${text}\n`;
    }
  }
  return JSON.stringify(parts);
}
