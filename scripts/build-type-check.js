// The declarations that a submission is checked against: those of the language, and those of what the sandbox adds.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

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

/**
 * Writes them as one file without comments, which the compiler reads in half the time of its own sixty.
 * @param {string} dist
 */
export function buildTypeCheck(dist) {
  const typescript = createRequire(import.meta.url).resolve("typescript/package.json");
  const system = `@typescript/typescript-${process.platform}-${process.arch}`;
  const folder = join(dirname(createRequire(typescript).resolve(`${system}/package.json`)), "lib");

  const texts = new Map();
  const add = (/** @type {string} */ name) => {
    if (texts.has(name)) return;
    const text = readFileSync(join(folder, `lib.${name}.d.ts`), "utf8");
    texts.set(name, text);
    for (const [, needed] of text.matchAll(/^\/\/\/ <reference lib="(.+?)"/gm)) add(needed);
  };
  add("es2023");
  // In the compiler's own order, which decides the order of overloads.
  const ordered = [...texts.keys()].sort((a, b) => editionOf(a) - editionOf(b)).map((name) => texts.get(name));
  const code = ordered
    .join("\n")
    .replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*/gm, "")
    .replace(/\s*\n\s*/g, "\n");
  const notice = "// From TypeScript, without its comments. Copyright (c) Microsoft Corporation. Apache-2.0.";
  writeFileSync(join(dist, "library.d.ts"), `${notice}\n${code}${GLOBALS}\n`);
}

/** @param {string} name Such as "es2015.core". */
function editionOf(name) {
  return Number(/\d+/.exec(name)?.[0] ?? 9999);
}
