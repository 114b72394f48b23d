// The places in the student's code that a failure points at, in the order in which every format shows them.
import type { FailureBase, SourceError, Suspect } from "../contracts/result.js";
import type { Warning } from "../contracts/submission.js";

/** The compiler's words for a misspelt name. Unlike most type errors, that changes what the code does. */
const MISSPELT = /\bDid you mean '/;
const NEAR_LINES = 10;

export interface Pointer extends SourceError {
  /** An error happened there. The other pointers are evidence or advice. */
  isError?: boolean;
}

/** The suspect lines, with the error in the place of its own line, and each warning beside what it explains. */
export function pointersOf(failure: FailureBase, warnings: Warning[]): Pointer[] {
  const { error, suspects = [] } = failure;
  const pointers: Pointer[] = suspects.map(withFrame);
  if (error) {
    const own = suspects.findIndex((suspect) => isSamePlace(suspect, error));
    // The error's frame shows that line already. Its suspect stays only if it has more to say than "it stopped here".
    const evidence = own === -1 || suspects[own].code === "suspect.error" ? [] : [suspects[own]];
    pointers.splice(Math.max(0, own), own === -1 ? 0 : 1, { ...error, isError: true }, ...evidence);
  }
  for (const warning of warningsBeside(failure, warnings).toReversed()) {
    // One that is on no line of theirs comes first.
    pointers.splice(pointers.findIndex((pointer) => isSamePlace(pointer, warning)) + 1, 0, warning);
  }
  return pointers;
}

/**
 * The warnings that may explain a failure, and so must not be listed as costing nothing: those at the line of its error
 * or of a suspect, a misspelt name close to such a line, and a merge conflict, of which only one side was run.
 */
export function warningsBeside({ error, suspects = [] }: FailureBase, warnings: Warning[]): Warning[] {
  const explains = (warning: Warning, place: SourceError | undefined): boolean =>
    isSamePlace(warning, place) || (isNear(warning, place) && MISSPELT.test(warning.message));
  return warnings.filter(
    (warning) =>
      warning.code === "java.merge-conflict" || [error, ...suspects].some((place) => explains(warning, place)),
  );
}

function isNear(a: SourceError, b: SourceError | undefined): boolean {
  return a.file === b?.file && Math.abs(Number(a.line) - Number(b?.line)) <= NEAR_LINES;
}

function withFrame(suspect: Suspect): Pointer {
  return { ...suspect, frame: suspect.text && `> ${suspect.line} | ${suspect.text}` };
}

function isSamePlace(a: SourceError, b: SourceError | undefined): boolean {
  return a.line !== undefined && a.line === b?.line && a.file === b.file;
}
