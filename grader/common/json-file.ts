import { readFileSync } from "node:fs";
import { findNodeAtLocation, type ParseError, parse, parseTree, printParseErrorCode, visit } from "jsonc-parser";
import { decodeText } from "./decode.js";
import { fileProblem, UsageError } from "./errors.js";
import { validatorOf } from "./schema.js";
import { explainSchemaErrors, type JsonPath } from "./schema-errors.js";

/** A JSON file that a person wrote, read and checked against its schema. */
export interface JsonFile<T> {
  path: string;
  value: T;
  /** An error that names the file, the line and the setting at `place`. */
  errorAt(place: JsonPath, problem: string): UsageError;
}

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
export function readJsonFile<T>(path: string, schema: string): JsonFile<T> {
  const text = readText(path);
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

function readText(path: string): string {
  try {
    return decodeText(readFileSync(path));
  } catch (error) {
    throw new UsageError(`Cannot read ${path}: ${fileProblem(error)}. Check the path.`);
  }
}

function parseText(path: string, text: string): unknown {
  if (text.trim() === "") throw new UsageError(`${path}:1: The file is empty. Write its settings between { and }.`);
  const plain = parsePlain(text);
  if (plain !== undefined) return plain;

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

function describePlace(place: JsonPath): string {
  return place
    .map((part) => (typeof part === "string" && /^[\w$]+$/.test(part) ? `.${part}` : `[${JSON.stringify(part)}]`))
    .join("")
    .replace(/^\./, "");
}
