// The files of a variant's folder that are meant for students, and how a new folder starts.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { filesIn } from "../../../grader/authoring/folder.js";
import { fileProblem, UsageError } from "../../../grader/common/errors.js";
import { lastingPath, packagePath } from "../../../grader/common/package.js";
import { VARIANT_FILE, type Variants } from "../../../grader/exercise/variants.js";
import { decodeText } from "../../../grader/files/decode.js";

export const RULES_FILE = "rules.md";
export const STUBS_FILE = "skeleton/src/model.ts";

const MAX_PIECE = /(?<=^\s*export\s+const\s+MAX_PIECE\b[^=\n]*=\s*)\d[\d_]*(?=\s*;|\s*$)/m;

const RULES_TO_START_FROM = `<!--
Below this comment, say what you changed, in Markdown. It becomes the first of the assignment's rules. For example:

Of three equal tiles in a line, the **trailing** two merge: the two farthest from the side that you tilt towards.

The pictures are drawn from reference/model.ts, and the ordinary rules that it no longer follows are left out.
-->
`;

export const starter: Variants["starter"] = () => [
  {
    path: "reference/model.ts",
    purpose: "the solution: change a rule here, and the answers follow",
    text: `// Change the rules here. Everything else follows from what this code does.\n${readText(packagePath("reference", "model.ts"))}`,
  },
  { path: RULES_FILE, purpose: "the paragraph that tells students what you changed", text: RULES_TO_START_FROM },
  { path: STUBS_FILE, purpose: "the comments of the stubs (optional)", text: neutralStubs() },
  {
    path: VARIANT_FILE,
    purpose: "the titles of checks, and further boards (optional)",
    text: `${JSON.stringify({ schemaVersion: 1, from: "2048", titles: {}, fixtures: [] }, undefined, 2)}\n`,
  },
  { path: "tsconfig.json", text: editorSettings() },
];

/** The instructor's paragraph, without comments. Empty if there is none. */
export function readRules(folder: string): string {
  const path = join(folder, RULES_FILE);
  return existsSync(path)
    ? readText(path)
        .replace(/<!--[\s\S]*?-->/g, "")
        .trim()
    : "";
}

/** The stubs as students get them, with the reference's winning tile. */
export function readStubs(folder: string, winningTile: number): string {
  const path = join(folder, STUBS_FILE);
  const text = existsSync(path) ? readText(path) : neutralStubs();
  if (MAX_PIECE.test(text)) return text.replace(MAX_PIECE, String(winningTile));
  throw new UsageError(
    `${path}:1: The stubs do not give the winning tile. Add "export const MAX_PIECE = ${winningTile};".`,
  );
}

/** Files that another kind of exercise would read from these places, and that a variant does not. */
export function unusedFiles(folder: string): string[] {
  const isUsed = (path: string): boolean => path === STUBS_FILE || path.startsWith("fixtures/examples/");
  return ["skeleton", "fixtures"]
    .flatMap((top) => filesIn(join(folder, top)).map((path) => `${top}/${path}`))
    .filter((path) => !isUsed(path))
    .map((path) => join(folder, path));
}

/** The ordinary stubs with comments that state no rule, and so stay true whatever the reference becomes. */
function neutralStubs(): string {
  return readText(packagePath("skeleton", "src", "model.ts"))
    .replace(/(?<=Task 1\. ).*(?= \*\/)/, "Returns true if the board has room for a tile. See README.md.")
    .replace(/(?<=Task 2\. ).*(?= \*\/)/, "Returns true if the game is won. See README.md.")
    .replace(/(?<=Task 3\. ).*(?= \*\/)/, "Returns true if a move is left. See README.md.")
    .replace(
      /(?<=Task 4\. )[\s\S]*?(?=\n +\* When it returns)/,
      "Tilts the board towards `side`. README.md says how tiles move, what is scored and what to return.\n   *",
    );
}

/** Only an editor reads this. It finds the given files in this copy of tiltgrade. */
function editorSettings(): string {
  const rootDirs = ["reference", "skeleton/src", lastingPath("skeleton", "src")];
  const compilerOptions = { strict: true, target: "ES2023", module: "Preserve", noEmit: true, types: [], rootDirs };
  const settings = JSON.stringify({ compilerOptions }, undefined, 2);
  return `// This lets an editor complete and check model.ts. The grader does not read it.\n${settings}\n`;
}

function readText(path: string): string {
  try {
    return decodeText(readFileSync(path)).replace(/\r\n?/g, "\n");
  } catch (error) {
    throw new UsageError(`Cannot read ${path}: ${fileProblem(error)}. Make it a text file, or remove it.`);
  }
}
