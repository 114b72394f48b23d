// The statements of a source file and how they nest. Java and TypeScript are alike enough for one reader, which goes by
// brackets and line ends. It only has to be good enough to point at a line: no points depend on it.

import type { SourceFile } from "../../contracts/submission.js";
import { codeLines } from "../../source/masking.js";

export interface Statement {
  /** A `branch` is an `if`, a `switch` or a `catch`. A `block` is anything else with braces, such as a class. */
  kind: "plain" | "branch" | "loop" | "function" | "block";
  file: string;
  line: number;
  lastLine: number;
  /** On one line, with no comment and no text in strings. For a statement with a body, it is the heading alone. */
  code: string;
  /** What it stands in. The parent of what stands under an `else` is the `if`. */
  parent?: Statement;
  /** It stands directly under its parent's `else`. */
  isUnderElse: boolean;
  /** The line of the last brace that closes one of its bodies. */
  closingLine?: number;
  /** The name of a function. An arrow function with no braces has one too, and is a plain statement. */
  name?: string;
}

/** A longer file is generated text. */
const MAX_FILE = 200_000;
const MAX_CODE = 400;
const MAX_DEPTH = 100;
const HEADING = /^(if|for|while)\b/;
const GOES_ON = /[-+*/%&|^<>=,.?:!]$/;
const CARRIES_ON = /^[-+*/%&|^<>=,.?:{]/;
const FUNCTION = /([\w$]+)\s*(?:<[^()]*>\s*)?\(.*\)\s*(?::.*|throws .*)?$/;
const ASSIGNED_FUNCTION = /^(?:[\w$]+ )*([\w$]+)(?: ?:[^=]*)? ?= ?(?:function\b|.*=>$)/;
const SHORT_FUNCTION = /^(?:[\w$]+ )*([\w$]+) ?= ?(?:\([^()]*\)[^=]*|[\w$]+ ?)=>/;

const known = new WeakMap<SourceFile, Statement[]>();

export function statementsOf(file: SourceFile): Statement[] {
  const statements = known.get(file) ?? (file.text.length > MAX_FILE ? [] : new Reader(file).read());
  known.set(file, statements);
  return statements;
}

/** The statements that this one stands in, the innermost first. */
export function ancestorsOf({ parent }: Statement): Statement[] {
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

export function functionOf(statement: Statement): Statement | undefined {
  return ancestorsOf(statement).find(({ kind }) => kind === "function");
}

/** The statement and all that stands in it. */
export function contentsOf(owner: Statement, statements: Statement[]): Statement[] {
  return statements.filter((each) => each === owner || ancestorsOf(each).includes(owner));
}

export function isLoop({ kind }: Statement): boolean {
  return kind === "loop";
}

/** The words of a statement: its names, keywords and numbers. */
export function wordsOf({ code }: Statement): string[] {
  return code.match(/[\w$]+/g) ?? [];
}

export function calls({ code, kind }: Statement, called: Statement | undefined): boolean {
  return (
    kind !== "function" && called?.name !== undefined && code.match(/[\w$]+(?= ?\()/g)?.includes(called.name) === true
  );
}

/** A body that is being read. */
interface Body {
  owner: Statement;
  /** A body with no braces ends with its first statement. */
  hasBraces: boolean;
  isElse: boolean;
  /** How many parentheses were open around it, as they are around a callback. */
  parentheses: number;
}

class Reader {
  private readonly statements: Statement[] = [];
  private readonly bodies: Body[] = [];
  private readonly text: string;
  private code = "";
  private line = 1;
  private firstLine = 1;
  private lastLine = 1;
  private parentheses = 0;
  /** The `if` statements that have just ended, the innermost first. */
  private endedIfs: Statement[] = [];

  constructor(private readonly file: SourceFile) {
    this.text = codeLines(file.text).join("\n");
  }

  read(): Statement[] {
    for (const { 0: piece, index } of this.text.matchAll(/[\w$]+|\S|\n/g)) {
      if (this.bodies.length > MAX_DEPTH) return [];
      const end = index + piece.length;
      if (piece === "\n") this.endLine(end);
      else if (piece === "{") this.openBraces();
      else if (piece === "}") this.closeBraces();
      else if (piece === ";" && this.parentheses === 0) this.endStatement();
      else if (piece === "else" && this.code === "") this.openElse(end);
      else this.take(piece, index);
    }
    this.endStatement();
    return this.statements;
  }

  private take(piece: string, index: number): void {
    if (this.code === "") this.firstLine = this.line;
    else if (/\s/.test(this.text[index - 1]) && this.code.length < MAX_CODE) this.code += " ";
    if (this.code.length < MAX_CODE) this.code += piece.slice(0, MAX_CODE);
    this.lastLine = this.line;
    if (piece === "(" || piece === "[") this.parentheses++;
    if (piece === ")" || piece === "]") this.parentheses = Math.max(0, this.parentheses - 1);
    const endsHeading = piece === ")" && this.parentheses === 0 && HEADING.test(this.code);
    if (endsHeading && !/^[{;]/.test(this.after(index + 1))) this.open(this.add(true), false);
  }

  /** TypeScript needs no semicolon at the end of a line. */
  private endLine(end: number): void {
    const mayEnd = this.code !== "" && this.parentheses === 0 && !this.file.path.endsWith(".java");
    const goesOn = GOES_ON.test(this.code) && !/(\+\+|--|\w!)$/.test(this.code);
    if (mayEnd && !goesOn && !CARRIES_ON.test(this.after(end))) this.endStatement();
    this.line++;
  }

  private openElse(end: number): void {
    const owner = this.endedIfs[0];
    if (owner && this.after(end) !== "{") this.open(owner, false, true);
    else if (owner) this.code = "else";
  }

  private add(hasBody: boolean): Statement {
    const { code, firstLine, lastLine } = this;
    this.code = "";
    const [line, body] = [code === "" ? this.line : firstLine, this.bodies.at(-1)];
    const place = { file: this.file.path, line, lastLine: Math.max(line, lastLine), parent: body?.owner };
    this.statements.push({ ...place, code, isUnderElse: body?.isElse === true, ...classify(code, hasBody) });
    return this.statements[this.statements.length - 1];
  }

  private openBraces(): void {
    const owner = this.code === "else" ? this.endedIfs[0] : undefined;
    this.open(owner ?? this.add(true), true, owner !== undefined);
    this.code = "";
  }

  private open(owner: Statement, hasBraces: boolean, isElse = false): void {
    this.bodies.push({ owner, hasBraces, isElse, parentheses: this.parentheses });
    this.parentheses = 0;
  }

  private closeBraces(): void {
    this.endStatement();
    const body = this.bodies.pop();
    if (body) body.owner.closingLine = this.line;
    this.parentheses = body?.parentheses ?? 0;
    this.closeUnbraced(body);
  }

  private endStatement(): void {
    // What is left of a call after its callback, such as `)`, is no statement.
    if (/^[\w$+-]/.test(this.code)) this.add(false);
    this.code = "";
    this.closeUnbraced();
  }

  private closeUnbraced(first?: Body): void {
    const ended = first ? [first] : [];
    while (this.parentheses === 0 && this.bodies.at(-1)?.hasBraces === false) ended.push(...this.bodies.splice(-1));
    this.endedIfs = ended.map(({ owner }) => owner).filter(({ code }) => /^if\b/.test(code));
  }

  /** The next character that is not blank. */
  private after(index: number): string {
    return this.text.slice(index, index + MAX_CODE).trimStart()[0] ?? "";
  }
}

function classify(code: string, hasBody: boolean): Pick<Statement, "kind" | "name"> {
  if (/^([\w$]+ ?: ?)?(for|while|do)\b/.test(code)) return { kind: "loop" };
  if (/^(if|switch|catch)\b/.test(code)) return { kind: "branch" };
  if (!hasBody) return { kind: "plain", name: SHORT_FUNCTION.exec(code)?.[1] };
  const assigned = ASSIGNED_FUNCTION.exec(code)?.[1];
  if (assigned || /(=>|->)$/.test(code)) return { kind: "function", name: assigned };
  const name = /^(return|try)\b|\bnew\b/.test(code) ? undefined : FUNCTION.exec(code)?.[1];
  return name ? { kind: "function", name } : { kind: /^return\b|=/.test(code) ? "plain" : "block" };
}
