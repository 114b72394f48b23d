// Only classes that the work names are read, so the window, the tests and the term's other projects never are.
import { posix } from "node:path";
import type { SourceFile } from "../contracts/submission.js";
import { javaCode } from "../source/masking.js";
import { readSource } from "./source.js";
import { LIMITS, type Tree } from "./tree.js";

/** A class has a capital, or else is made with `new` or has a method called on it. */
const CLASS_NAME = /(?<![\w$])(?:([A-Z][\w$]*)|new\s+([a-z][\w$]*)|(?<!\.)([a-z][\w$]*)(?=\.\w+\(|::))/g;
const DECLARED = /\b(?:class|interface|enum|record)\s+([\w$]+)/g;
const IMPORT = /\bimport\s+(static\s+)?([\w$.]+\*?)\s*;/g;
const MAX_LOOKUPS = 2000;

export async function findHelpers(entry: SourceFile, tree: Tree, given: string[]): Promise<SourceFile[]> {
  const files = [entry];
  const declared = new Set(declaredIn(javaCode(entry.text)));
  const tried = new Set([entry.path]);
  for (const file of files) {
    for (const path of pathsNamedBy(file)) {
      const name = posix.basename(path, ".java");
      if (given.includes(name) || declared.has(name) || tried.has(path)) continue;
      if (files.length > LIMITS.sourceFiles || tried.add(path).size > MAX_LOOKUPS) return files.slice(1);

      const helper = await readSource(tree, path);
      const code = javaCode(helper?.text ?? "");
      // Where letter case does not count, `node.java` opens `Node.java`; so the file has to declare the very name.
      if (helper === undefined || !declaredIn(code).includes(name) || /@Test\b/.test(code)) continue;
      files.push(helper);
      declared.add(name);
    }
  }
  return files.slice(1);
}

function declaredIn(code: string): string[] {
  return [...code.matchAll(DECLARED)].map(([, name]) => name);
}

/** Where the classes that a file uses would be. An import alone is no use: an IDE leaves those behind. */
function pathsNamedBy({ path, text }: SourceFile): string[] {
  const code = javaCode(text);
  const names = new Set([...code.replace(IMPORT, "").matchAll(CLASS_NAME)].map((match) => match.slice(1).join("")));
  const own = /\bpackage\s+([\w$.]+)/.exec(code)?.[1].split(".") ?? [];
  const placeOf = (parts: string[]): string =>
    posix.join(posix.dirname(path), posix.relative(`/${own.join("/")}`, `/${parts.join("/")}`));

  const packages = [own];
  const classes: string[][] = [];
  for (const [, isStatic, imported] of code.matchAll(IMPORT)) {
    const parts = imported.split(".");
    const capital = parts.findIndex((part) => /^[A-Z]/.test(part));
    if (/^javax?$/.test(parts[0])) continue;
    if (!isStatic && capital === -1 && imported.endsWith("*")) packages.push(parts.slice(0, -1));
    else if (isStatic || imported.endsWith("*") || names.has(parts[parts.length - 1])) {
      classes.push(parts.slice(0, capital === -1 ? parts.length - Number(Boolean(isStatic)) : capital + 1));
    }
  }
  const nearby = packages
    .slice(0, 16)
    .flatMap((parts) => [...names].slice(0, MAX_LOOKUPS).map((name) => [...parts, name]));
  return [...classes, ...nearby].map((parts) => `${placeOf(parts)}.java`).filter((place) => !place.startsWith("../"));
}
