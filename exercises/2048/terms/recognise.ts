// Tells which version of the exercise a Java file is. Each sign is something that the course gave, and not a slip that
// a student of another term might make.
import { posix } from "node:path";
import type { SourceFile } from "../../../grader/contracts/submission.js";
import { readSource } from "../../../grader/intake/source.js";
import { Refusal, type Tree } from "../../../grader/intake/tree.js";
import type { Worded } from "../../../grader/messages/message.js";
import { javaCode } from "../../../grader/source/masking.js";
import { worded } from "../messages/index.js";

/** A term, or where terms differ within a version, which way this one goes. Without an ending, either way is right. */
export type BindingId =
  | "sp21"
  | "su21"
  | "fa22"
  | "fa23"
  | "sp24"
  | "sp24-own-cell-merges"
  | "sp25"
  | "sp25-returns-zero"
  | "sp25-returns-min-row"
  | "sp25-hard-mode";

const PREDICATE = /\bboolean\s+(emptySpaceExists|maxTileExists|atLeastOneMoveExists)\s*\(/;
const TILT = /\b(boolean|void)\s+tilt\s*\(\s*Side\b/;
const ON_ARRAY = /\bstatic\s+\w+\s+(tilt|tiltUp|tiltColumn|moveTileUpAsFarAsPossible)\s*\(\s*int\s*\[\s*\]\s*\[/;
const PREDICATE_STUB = /Exists\s*\(\s*(Board\s+\w+\s*)?\)\s*\{\s*return\s+false\s*;\s*\}/g;
/** From 2025 on, the window has a Model.java of its own, which holds every task and is not the student's work. */
const WINDOWS_MODEL = /\bpackage\s+[\w.]*game2048rendering\s*;/;

export function holdsTasks(text: string): boolean {
  return PREDICATE.test(text) || TILT.test(text) || isOnArray(javaCode(text));
}

export function definesTasks(text: string): boolean {
  const code = javaCode(text);
  return (PREDICATE.test(text) && TILT.test(code)) || isOnArray(code);
}

export function isUntouched(text: string): boolean {
  const code = javaCode(text);
  if (WINDOWS_MODEL.test(code)) return true;
  if (isOnArray(code)) return !/\b(for|while)\b|\]\s*[-+*]?=[^=]/.test(code) && isUnfinished(text);
  return code.match(PREDICATE_STUB)?.length === 3 && !/\.move\s*\(/.test(code);
}

/** Its `tilt` calls nothing but what the skeleton's does. */
export function isUnfinished(text: string): boolean {
  const body = bodyOf(javaCode(text), /\b(boolean|void)\s+tilt\s*\(/);
  return !/\w\s{0,9}\(/.test(body.replace(/\b(if|checkGameOver|setChanged|println)\b/g, ";"));
}

/** Fall 2017 cannot be graded. */
export function otherVersion({ path, text }: Pick<SourceFile, "path" | "text">): Worded | undefined {
  const code = javaCode(text);
  const isOlder = /\btilt\s*\(\s*Side\b/.test(code) && !/\bBoard\b/.test(code) && /\bTile\s*\[\s*\]\s*\[/.test(code);
  return isOlder ? worded("2048.java.older-term", { path }) : undefined;
}

export function isOnArray(code: string): boolean {
  return ON_ARRAY.test(code) && !PREDICATE.test(code) && !/\bpackage\s+game2048\s*;/.test(code);
}

export async function bindingFor({ path, text }: SourceFile, tree: Tree): Promise<BindingId> {
  const code = javaCode(text);
  const beside = (name: string): Promise<string | undefined> => textOf(tree, posix.join(posix.dirname(path), name));
  if (isOnArray(code) || isGameLogic(code)) {
    return arrayBinding(path, text, code);
  }
  if (/\bgame2048(logic|rendering)\b|\btiltWrapper\s*\(/.test(code)) {
    const move = bodyOf(javaCode((await beside("../game2048rendering/Board.java")) ?? ""), /\bvoid\s+move\s*\(/);
    // Code that is right where a tile merges with itself is also right where it does not.
    return move === "" || /\breturn\b/.test(move) ? "sp24" : "sp24-own-cell-merges";
  }

  const hasConstructor = (last: string): boolean =>
    new RegExp(String.raw`\bModel\s*\(\s*int\s*\[\s*\]\s*\[\s*\]\s*\w+\s*,\s*int\s+\w+\s*,\s*int\s+\w+\s*${last}`).test(
      code,
    );
  if (hasConstructor("\\)") && !hasConstructor(",")) return "fa23";
  const hasUnderscores = /\bBoard\s+_board\b/.test(code);
  const returnsNothing = /\bvoid\s+tilt\s*\(\s*Side\b/.test(code) && !/\bboolean\s+tilt\s*\(\s*Side\b/.test(code);
  const hasShortBoard = /\bnew\s+Board\s*\(\s*(raw)?values\s*\)/i.test(code);
  const isSummer = (await beside("TestArgsConstructor.java")) !== undefined;
  if (/\bhotStartAnnounce\b/.test(code) || (returnsNothing && hasShortBoard && !isSummer)) return "fa22";
  return isSummer || hasUnderscores ? "su21" : "sp21";
}

function isGameLogic(code: string): boolean {
  return /\bclass\s+GameLogic\b/.test(code) && !/\bclass\s+Model\b/.test(code) && !TILT.test(code);
}

function arrayBinding(path: string, text: string, code: string): BindingId {
  const folders = posix.dirname(path);
  // Hard mode gives only `tilt`, though a student may well write a `tiltColumn` of their own there.
  const hasHelpers = /\bmoveTileUpAsFarAsPossible\s*\(/.test(code);
  if (/hard[_ -]?mode/i.test(folders) || (!hasHelpers && !/(^|\/)proj0(\/|$)/.test(folders))) return "sp25-hard-mode";
  // The skeleton's comment says what the first helper returns where nothing merges.
  const stated = new Set([...text.matchAll(/no merge occurs, then return (0|minR)\b/g)].map(([, value]) => value));
  return stated.size !== 1 ? "sp25" : stated.has("0") ? "sp25-returns-zero" : "sp25-returns-min-row";
}

/** What is between the braces after a heading; empty if there is no such heading. */
function bodyOf(code: string, heading: RegExp): string {
  const found = code.search(heading);
  const start = found === -1 ? -1 : code.indexOf("{", found);
  if (start === -1) return "";
  let [end, depth] = [start + 1, 1];
  for (; end < code.length && depth > 0; end++) depth += Number(code[end] === "{") - Number(code[end] === "}");
  return code.slice(start, end);
}

/** A file that cannot be read tells nothing. */
async function textOf(tree: Tree, path: string): Promise<string | undefined> {
  try {
    return path.startsWith("../") ? undefined : (await readSource(tree, path))?.text;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
