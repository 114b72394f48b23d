import { closeSync, openSync, readSync } from "node:fs";
import {
  createScanner,
  findNodeAtLocation,
  type ParseError,
  parse,
  parseTree,
  printParseErrorCode,
  visit,
} from "jsonc-parser";
import { fileProblem, UsageError } from "../common/errors.js";
import { decodeText } from "./decode.js";
import { validatorOf } from "./schema.js";
import { explainSchemaErrors, type JsonPath } from "./schema-errors.js";

/** A JSON file that a person wrote, read and checked against its schema. */
export interface JsonFile<T> {
  path: string;
  value: T;
  /** An error that names the file, the line and the setting at `place`. */
  errorAt(place: JsonPath, problem: string): UsageError;
}

const MIB = 2 ** 20;
/** The parsers and the validators recurse, so deeper text would overflow the stack. */
const MAX_DEPTH = 64;
const LENIENT = { allowTrailingComma: true };

const SYNTAX_PROBLEMS: Record<string, string> = {
  CommaExpected: "A comma is missing before this",
  ColonExpected: "A colon is missing after the name",
  ValueExpected: "A value is missing",
  PropertyNameExpected: "A name in double quotes should come here",
  CloseBraceExpected: 'A "}" is missing',
  CloseBracketExpected: 'A "]" is missing',
  EndOfFileExpected: "There is more text after the end",
  UnexpectedEndOfString: "A closing double quote is missing",
  UnexpectedEndOfComment: "A comment is not closed",
  InvalidEscapeCharacter: 'A backslash in text must be doubled; in a path, "/" works on every system',
  InvalidUnicode: 'A backslash in text must be doubled; in a path, "/" works on every system',
  InvalidSymbol: 'This is not JSON; names and text go in straight double quotes (")',
};

/** Accepts any usual encoding and line end, comments and trailing commas. Any mistake is a `UsageError`. */
export function readJsonFile<T>(path: string, schema: string, { maxMiB = 1 } = {}): JsonFile<T> {
  const text = readText(path, maxMiB);
  refuseDeepNesting(path, text);
  const errorAt = (place: JsonPath, problem: string): UsageError => {
    const setting = place.length === 0 ? "" : ` ${describePlace(place)}:`;
    return new UsageError(`${path}:${lineAt(text, offsetOf(text, place))}:${setting} ${problem}`);
  };

  const value = parseText(path, text);
  const validate = validatorOf<T>(schema);
  if (validate(value)) return { path, value, errorAt };
  const { place, problem } = explainSchemaErrors(validate.errors ?? []);
  throw errorAt(place, problem);
}

function readText(path: string, maxMiB: number): string {
  let bytes: Buffer;
  try {
    bytes = readStart(path, maxMiB * MIB + 1);
  } catch (error) {
    throw new UsageError(`Cannot read ${path}: ${fileProblem(error)}. Check the path.`);
  }
  if (bytes.length <= maxMiB * MIB) return decodeText(bytes);
  throw new UsageError(`${path} is larger than the limit of ${maxMiB} MiB. Check that it is the right file.`);
}

/** The first bytes of a file. Its stated size is no guide, since a pipe has none. */
function readStart(path: string, most: number): Buffer {
  const file = openSync(path, "r");
  try {
    const pieces: Buffer[] = [];
    for (let left = most; left > 0; ) {
      const piece = Buffer.allocUnsafe(Math.min(left, 2000 * 2 ** pieces.length));
      const length = readSync(file, piece);
      if (length === 0) break;
      pieces.push(piece.subarray(0, length));
      left -= length;
    }
    return Buffer.concat(pieces);
  } finally {
    closeSync(file);
  }
}

function refuseDeepNesting(path: string, text: string): void {
  if (text.split(/[[{]/, MAX_DEPTH + 2).length <= MAX_DEPTH + 1) return;
  const scanner = createScanner(text, true);
  const open: string[] = [];
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const first = text[scanner.getTokenOffset()];
    if (first === open.at(-1)) open.pop();
    else if (first === "[" || first === "{") open.push(first === "[" ? "]" : "}");
    if (open.length <= MAX_DEPTH) continue;
    const problem = `Brackets are nested more than ${MAX_DEPTH} deep, which is the limit. Close those that are left open.`;
    throw new UsageError(`${path}:${lineAt(text, scanner.getTokenOffset())}: ${problem}`);
  }
}

function parseText(path: string, text: string): unknown {
  if (text.trim() === "") throw new UsageError(`${path}:1: The file is empty. Write its settings between { and }.`);
  const plain = parsePlain(text);
  if (plain !== undefined) return plain;

  const marker = text.search(/^(<{7}|={7}|>{7})( |\r?$)/m);
  if (marker !== -1) {
    const advice =
      "Keep what should stay of each side, remove the lines with <<<<<<<, ======= and >>>>>>>, and run again.";
    throw new UsageError(`${path}:${lineAt(text, marker)}: A merge has left a conflict here. ${advice}`);
  }
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, LENIENT);
  if (errors.length > 0) {
    const problem = SYNTAX_PROBLEMS[printParseErrorCode(errors[0].error)] ?? "This is not valid JSON";
    throw new UsageError(`${path}:${lineAt(text, errors[0].offset)}: ${problem}. Correct it and run again.`);
  }
  refuseRepeatedNames(path, text);
  return value;
}

/** A shortcut, many times quicker, for strict JSON that lost no repeated name: it holds as many colons as its text. */
function parsePlain(text: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    const isWhole = !text.includes("\\u") && JSON.stringify(value).split(":").length === text.split(":").length;
    return isWhole ? value : undefined;
  } catch {
    return undefined;
  }
}

/** JSON lets the last of two settings win, which would silently drop the first. */
function refuseRepeatedNames(path: string, text: string): void {
  const open: Set<string>[] = [];
  const onObjectProperty = (name: string, offset: number): void => {
    const names = open[open.length - 1];
    if (names.has(name)) throw new UsageError(`${path}:${lineAt(text, offset)}: "${name}" is set twice. Keep one.`);
    names.add(name);
  };
  const onObjectBegin = (): void => void open.push(new Set());
  visit(text, { onObjectBegin, onObjectEnd: () => open.pop(), onObjectProperty }, LENIENT);
}

function offsetOf(text: string, place: JsonPath): number {
  const tree = parseTree(text, [], LENIENT);
  const node = tree && findNodeAtLocation(tree, place);
  return node?.offset ?? (place.length === 0 ? 0 : offsetOf(text, place.slice(0, -1)));
}

function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split("\n").length;
}

export function describePlace(place: JsonPath): string {
  return place
    .map((part) => (typeof part === "string" && /^[\w$]+$/.test(part) ? `.${part}` : `[${JSON.stringify(part)}]`))
    .join("")
    .replace(/^\./, "");
}
