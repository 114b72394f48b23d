// The one rule for what a TypeScript import means, shared by intake, the sandbox and the type check.
import { posix } from "node:path";

export function isRelative(specifier: string): boolean {
  return /^\.\.?(\/|$)/.test(specifier);
}

/** The path of a module, whatever its letter case and however its ending is written. */
export function moduleName(path: string): string {
  return path.replace(/\.[jt]s$/, "").toLowerCase();
}

/**
 * The given file that an import means, if any. Those stand beside the file that holds the tasks, at their paths from
 * its folder, whatever the submission has there.
 */
export function givenImport(specifier: string, importer: string, entry: string, given: string[]): string | undefined {
  const target = moduleName(posix.join(posix.dirname(importer), specifier));
  const isTarget = (path: string): boolean => moduleName(posix.join(posix.dirname(entry), path)) === target;
  return isRelative(specifier) ? given.find(isTarget) : undefined;
}

/** The files that an import may mean, most likely first. None lies outside the submission or in `node_modules`. */
export function importCandidates(specifier: string, importer: string): string[] {
  const target = posix.join(posix.dirname(importer), specifier).replace(/\/$/, "");
  const parts = target.split("/");
  if (!isRelative(specifier) || parts.includes("..") || parts.includes("node_modules")) return [];
  if (/\.([cm]?ts|tsx|json)$/.test(target)) return [target];
  if (/\.[cm]?js$/.test(target)) return [target.replace(/js$/, "ts"), target];
  return [".ts", ".js", ".tsx", "/index.ts", "/index.js", ".d.ts"].map((ending) => posix.normalize(target + ending));
}

/** Every specifier that the text may import. One inside a comment or a string is included, which does no harm. */
export function findImports(text: string): { specifier: string; line: number }[] {
  const pattern = /\b(?:from|import|require)\s{0,40}(?:\(\s{0,40})?(["'`])([^"'`\n]{1,300})\1/g;
  let line = 1;
  let counted = 0;
  return [...text.matchAll(pattern)].map((match) => {
    line += text.slice(counted, match.index).split("\n").length - 1;
    counted = match.index;
    return { specifier: match[2], line };
  });
}
