import { Board } from "../../../../skeleton/src/board.js";
import { Side } from "../../../../skeleton/src/side.js";
import { Tile } from "../../../../skeleton/src/tile.js";
import { PROBLEM_MARK } from "./log.js";

type Exports = Record<string, unknown>;
type Factory = (exports: Exports, require: (specifier: string) => unknown, module: { exports: Exports }) => void;

/** What a specifier stands for: one of the submission's files, one of the kit's, or a problem. */
export type Link = { file: number } | { kit: string } | { problem: number };

const KIT: Record<string, Exports> = { board: { Board }, tile: { Tile }, side: { Side } };
const files: { factory: Factory; links: Map<string, Link>; module?: { exports: Exports } }[] = [];

/** Adds the next file. None runs before all are added. */
export function define(factory: Factory, links: string): void {
  files.push({ factory, links: new Map(JSON.parse(links)) });
}

export function load(index: number): Exports {
  const file = files[index];
  if (file.module === undefined) {
    file.module = { exports: {} };
    file.factory(file.module.exports, (specifier) => follow(file.links.get(specifier), specifier), file.module);
  }
  return file.module.exports;
}

function follow(link: Link | undefined, specifier: string): unknown {
  if (link === undefined) throw new Error(`"${specifier}" cannot be imported.`);
  if ("file" in link) return load(link.file);
  return "kit" in link ? KIT[link.kit] : broken(link.problem);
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
