// What costs nothing in a student's copy, but could surprise them after handing in.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { SourceFile, Warning } from "../../contracts/submission.js";
import { decodeText } from "../../files/decode.js";
import { worded } from "../../messages/index.js";
import type { Program } from "../../runners/typescript/program.js";
import { findImports } from "../../source/imports.js";
import { codeLines } from "../../source/masking.js";
import { hashFile, isGivenCode, MANIFEST_PATH, type Manifest } from "../manifest.js";

/** In a line whose strings are blanked out. It leaves out comments, and calls such as `Array.from("ab")`. */
const IMPORTING = /\b(import|require)\b|\bfrom\s*_/;
const EDITED = "edited-given-file";

/** Even those that are never used. */
export function refusedImports(files: SourceFile[], program: Program): Warning[] {
  return files.flatMap(({ text }, index) => {
    const code = codeLines(text);
    const links = new Map(program.files[index].links);
    return findImports(text).flatMap(({ specifier, line }) => {
      const link = links.get(specifier);
      return link && "problem" in link && IMPORTING.test(code[line - 1])
        ? { ...program.problems[link.problem], kind: "refused-import", line }
        : [];
    });
  });
}

export function editedFiles(root: string, graded: SourceFile[]): Warning[] {
  try {
    const { files }: Manifest = JSON.parse(decodeText(readFileSync(join(root, MANIFEST_PATH))));
    return (
      Object.keys(files)
        // A given file that is imported as a helper is handed in too, edits and all.
        .filter((path) => isGivenCode(path) && !graded.some((file) => file.path === path))
        .flatMap((path) => {
          const found = hashFile(join(root, path));
          if (found === files[path]) return [];
          const edited = path.startsWith("src/") ? "handout.edited-source" : "handout.edited-test";
          return { kind: EDITED, ...worded(found ? edited : "handout.gone", { path, entry: graded[0].path }) };
        })
    );
  } catch {
    return [{ kind: EDITED, ...worded("handout.no-manifest", { path: MANIFEST_PATH }) }];
  }
}
