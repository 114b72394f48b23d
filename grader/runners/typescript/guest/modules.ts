import type { NodeModule } from "../node-module-names.js";
import { PROBLEM_MARK } from "./log.js";
import { NODE_MODULES } from "./node-modules.js";

type Exports = Record<string, unknown>;
type Module = { exports: Exports; parent: object };
/** As `asFactory` writes it. */
type Factory = (
  exports: Exports,
  require: (specifier: string) => unknown,
  module: Module,
  filename: string,
  dirname: string,
  progress: Float64Array,
) => void;

/** What a specifier stands for: one of the submission's files, a given file that the driver has, one of Node's, or a problem. */
export type Link = { file: number } | { given: string } | { node: NodeModule } | { problem: number };

/** What the given files export, by their paths. A driver that has them in it fills this. */
export const givenExports: Record<string, Exports> = {};
const files: { factory: Factory; links: Map<string, Link>; progress: Float64Array; module?: Module }[] = [];
const nodeModules: Partial<Record<NodeModule, object>> = {};

/** Adds the next file. None runs before all are added. In `progress` it notes which top-level statement is running. */
export function define(factory: Factory, links: string, progress: ArrayBuffer): void {
  files.push({ factory, links: new Map(JSON.parse(links)), progress: new Float64Array(progress) });
}

/** Runs a file, and gives its exports. A name that it does not export is looked for in its default export. */
export function load(index: number): Exports {
  const exports = run(index);
  return new Proxy({}, { get: (_, name: string) => exports[name] ?? findIn(exports.default ?? exports, name) });
}

function findIn(main: unknown, name: string): unknown {
  const member = (main as Exports)[name];
  if (member !== undefined || typeof main !== "function") return member;
  // A class may be exported with no name, and the compiler renames one that refers to itself.
  return main.name === name || (/^[A-Z]/.test(name) && /^class\b/.test(String(main))) ? main : undefined;
}

function run(index: number): Exports {
  const file = files[index];
  if (file.module === undefined) {
    // With a parent, it is not the main program.
    file.module = { exports: {}, parent: {} };
    const require = (specifier: string): unknown => follow(file.links.get(specifier), specifier);
    const { 0: importer, 1: statement } = file.progress;
    file.factory(file.module.exports, require, file.module, "/submission.ts", "/", file.progress);
    file.progress[0] = importer;
    file.progress[1] = statement;
  }
  return file.module.exports;
}

function follow(link: Link | undefined, specifier: string): unknown {
  if (link === undefined) throw new Error(`"${specifier}" cannot be imported.`);
  if ("file" in link) return run(link.file);
  if ("given" in link) return givenExports[link.given];
  if ("problem" in link) return broken(link.problem);
  nodeModules[link.node] ??= NODE_MODULES[link.node]();
  return nodeModules[link.node];
}

/** Stands in for what cannot be compiled or imported. It throws only when used, so it costs only the tasks that use it. */
export function broken(problem: number): unknown {
  function refuse(): never {
    throw new Error(PROBLEM_MARK + problem);
  }
  const standIn: object = new Proxy(refuse, {
    get: (_, key) => (key === "__esModule" ? false : refuse()),
    ownKeys: () => ["prototype"],
    // `import * as` copies a module into an object with the same prototype.
    getPrototypeOf: () => new Proxy({}, { get: refuse }),
  });
  return standIn;
}
