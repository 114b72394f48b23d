import type { SourceFile } from "../contracts/submission.js";
import { findImports, givenImport, importCandidates, moduleName } from "../source/imports.js";
import { type Recognition, readSource, type SourceRules } from "./source.js";
import { LIMITS, type Tree } from "./tree.js";

export function isTypeScript(path: string): boolean {
  return /\.m?ts$/i.test(path) && !/\.(d|test|spec)\.m?ts$/i.test(path);
}

export function isJavaScript(path: string): boolean {
  return /\.[cm]?js$/i.test(path) && !/\.(test|spec|min|config)\.[cm]?js$/i.test(path);
}

/**
 * The rules for TypeScript, then those for JavaScript, which runs in the same way but has no type check.
 * `file` holds the tasks, and `given` are the paths of the files beside it that the grader has its own copies of.
 */
export function typescriptSources({
  file,
  given,
  ...recognition
}: Recognition & { file: string; given: string[] }): SourceRules[] {
  const rules: SourceRules = {
    ...recognition,
    language: "typescript",
    isSource: isTypeScript,
    fileName: file,
    stem: moduleName(file),
    folder: "src",
    helpers: (entry, tree) => followImports(entry, tree, given),
  };
  return [rules, { ...rules, isSource: isJavaScript, oftenGenerated: true }];
}

/** Only what is imported is read, so tests, configuration and `package.json` never are. */
async function followImports(entry: SourceFile, tree: Tree, given: string[]): Promise<SourceFile[]> {
  const files = [entry];
  for (const file of files) {
    for (const specifier of new Set(findImports(file.text).map((found) => found.specifier))) {
      if (files.length > LIMITS.sourceFiles || givenImport(specifier, file.path, entry.path, given)) continue;
      const helper = await firstNew(importCandidates(specifier, file.path), files, tree);
      if (helper) files.push(helper);
    }
  }
  return files.slice(1);
}

async function firstNew(paths: string[], known: SourceFile[], tree: Tree): Promise<SourceFile | undefined> {
  for (const path of paths.filter((each) => !/(^|\/)(package(-lock)?|tsconfig)\.json$/.test(each))) {
    if (known.some((file) => file.path === path)) return undefined;
    const file = await readSource(tree, path);
    if (file) return file;
  }
  return undefined;
}
