// What a student would otherwise learn only after handing in.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { codeLines } from "../../common/code-lines.js";
import { decodeText } from "../../common/decode.js";
import { findImports } from "../../common/imports.js";
import type { SourceError } from "../../common/result.js";
import type { SourceFile } from "../../common/submission.js";
import { plainText } from "../../common/text.js";
import { placeOf } from "../../report/wording.js";
import type { Program } from "../../runners/typescript/program.js";
import { hashFile, isGivenCode, MANIFEST_PATH, type Manifest } from "./manifest.js";

/** In a line whose strings are blanked out. It leaves out comments, and calls such as `Array.from("ab")`. */
const IMPORTING = /\b(import|require)\b|\bfrom\s*_/;

export function withPlace(error: SourceError): string {
  return plainText([placeOf(error), error.message].filter(Boolean).join(": "), 600);
}

export function refusedImports(files: SourceFile[], program: Program): SourceError[] {
  return files.flatMap(({ text }, index) => {
    const code = codeLines(text);
    const links = new Map(program.files[index].links);
    return findImports(text).flatMap(({ specifier, line }) => {
      const link = links.get(specifier);
      return link && "problem" in link && IMPORTING.test(code[line - 1])
        ? { ...program.problems[link.problem], line }
        : [];
    });
  });
}

export function editedFiles(root: string, graded: SourceFile[]): string[] {
  try {
    const { files }: Manifest = JSON.parse(decodeText(readFileSync(join(root, MANIFEST_PATH))));
    return (
      Object.keys(files)
        // A given file that the model imports as a helper is handed in with it, edits and all.
        .filter((path) => isGivenCode(path) && !graded.some((file) => file.path === path))
        .flatMap((path) => describeEdit(path, files[path], hashFile(join(root, path))) ?? [])
    );
  } catch {
    return [`The given files cannot be compared with ${MANIFEST_PATH}. Copy that back from the original handout.`];
  }
}

function describeEdit(path: string, given: string, found: string | undefined): string | undefined {
  if (found === given) return undefined;
  if (found === undefined) return `${path} is a given file, and is gone. Copy it back from the original handout.`;
  const consequence = path.startsWith("src/")
    ? "Your tasks are tested and graded with the original. Put your own code in src/model.ts or a new file."
    : "The grader does not use your copy. Tests of your own go in tests/mine.test.ts.";
  return `${path} is a given file, and has been edited. ${consequence}`;
}
