import { findImports, importCandidates, isKitImport } from "../common/imports.js";
import type { SourceFile } from "../common/submission.js";
import { readSource, type SourceRules } from "./source.js";
import { LIMITS, type Tree } from "./tree.js";

export const TYPESCRIPT: SourceRules = {
  language: "typescript",
  isSource: (path) => /\.m?ts$/i.test(path) && !/\.(d|test|spec)\.m?ts$/i.test(path),
  stem: "model",
  folder: "src",
  holdsTasks: (text) =>
    /\b(class\s+Model|(function|const)\s+(emptySpaceExists|maxTileExists|atLeastOneMoveExists))\b/.test(text),
  definesTasks: (text) => /^[ \t]*export\s+class\s+Model\b/m.test(text),
  isUntouched: (text) => (text.match(/^\s*throw new Error\(.TODO/gm) ?? []).length === 4 && !/\.tile\(/.test(text),
  helpers: followImports,
};

/** It runs as TypeScript does, with no type check. */
export const JAVASCRIPT: SourceRules = {
  ...TYPESCRIPT,
  isSource: (path) => /\.[cm]?js$/i.test(path) && !/\.(test|spec|min|config)\.[cm]?js$/i.test(path),
  oftenGenerated: true,
};

/** Only what is imported is read, so tests, configuration and `package.json` never are. */
async function followImports(entry: SourceFile, tree: Tree): Promise<SourceFile[]> {
  const files = [entry];
  for (const file of files) {
    for (const specifier of new Set(findImports(file.text).map((found) => found.specifier))) {
      if (files.length > LIMITS.sourceFiles || isKitImport(specifier, file.path, entry.path)) continue;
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
