// The code that stands outside a file's functions. It is mostly a student's own trials, so a statement there that throws
// or never ends is left out, with a warning, and the file is loaded again.

import type { Warning } from "../../contracts/submission.js";
import type { CaseError } from "../../exercise/case.js";
import { asValue, worded } from "../../messages/index.js";
import { BROKEN } from "./guest/log.js";
import { fileNameOf, locate, type Program } from "./program.js";

/** esbuild writes each top-level statement at the margin, and indents all of it but these lines. */
const CONTINUES = /^(?:[\s})\]]|else\b|$)/;
const NAMED = /^(?:const|let|var|class) ([\w$]+)(?: =| \{| extends )/;
const DECLARES = /^(?:const|let|var|class|function\*?|async function\*?) /;
/** The numbers in which a file notes how far it has come: first the file and the line of a top-level statement. */
export const PROGRESS = "__tiltgradeProgress";
export const PROGRESS_LENGTH = 2;
const MAX_LEFT_OUT = 100;

/** A file as a function for `define`, with the same line numbers. It notes each top-level statement that it begins. */
export function asFactory(code: string, file: number): string {
  const lines = code.split("\n");
  const note = (line: number): string => ` ${PROGRESS}[0] = ${file}; ${PROGRESS}[1] = ${line};`;
  // The note ends the line before, so that the statement's columns still match the source map.
  for (const start of statementStarts(lines).slice(1)) lines[start - 1] += note(start);
  return `(function (exports, require, module, __filename, __dirname, ${PROGRESS}) { "use strict";${note(0)} ${lines.join("\n")}\n})`;
}

/** Takes out of one program the statements that keep it from loading. */
export class TopLevel {
  readonly warnings: Warning[] = [];
  private leftOut = 0;
  private ranAway = 0;

  constructor(private readonly program: Program) {}

  /** `progress` is as the factories left it. False if there is nothing to leave out, so that loading again is no use. */
  leaveOut([index, start]: Iterable<number>, { kind, ...error }: CaseError): boolean {
    const file = this.program.files[index];
    const lines = file?.code.split("\n") ?? [];
    const starts = statementStarts(lines);
    if (!file?.map || !starts.includes(start) || ++this.leftOut > MAX_LEFT_OUT) return false;

    const place = locate(this.program, `${fileNameOf(index)}:${start + 1}`);
    const isKnown = this.program.problems.some(({ message }) => message === error.message);
    const cause = asValue(error);
    const said = isKnown ? {} : worded("load.failed", { cause });
    const problem =
      this.program.problems.push({ ...place, ...error, ...said, kind: kind === "compile" ? kind : "other" }) - 1;
    // A statement that only needs one that was left out has nothing new to tell.
    if (!isKnown || kind === "compile") {
      this.warnings.push({
        kind: "left-out",
        ...worded("load.left-out", { cause }),
        file: file.path,
        line: place.line,
      });
    }

    // Each endless trial takes long to stop, so after the second the rest of them are not tried.
    const dropsTheRest = (kind === "timeout" || kind === "memory") && ++this.ranAway > 1;
    for (const [at, first] of starts.entries()) {
      const isDropped = first === start || (dropsTheRest && first > start && !DECLARES.test(lines[first]));
      if (isDropped) replaceStatement(lines, first, starts[at + 1] ?? lines.length, `${BROKEN}(${problem})`);
    }
    file.code = lines.join("\n");
    return true;
  }
}

/** A name that the statement declares throws when it is used, so that a task which needs it fails with the cause. */
function replaceStatement(lines: string[], start: number, end: number, standIn: string): void {
  const name = NAMED.exec(lines[start])?.[1];
  lines.fill("", start, end);
  if (name) lines[start] = `var ${name} = ${standIn};`;
}

function statementStarts(lines: string[]): number[] {
  const starts: number[] = [];
  let isInDo = false;
  for (const [index, line] of lines.entries()) {
    if (CONTINUES.test(line)) continue;
    if (!isInDo) starts.push(index);
    // The `while` of a loop without braces stands at the margin too.
    isInDo = line === "do";
  }
  return starts;
}
