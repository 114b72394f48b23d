import { LEAST_UPPER_BOUND, originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import type { SourceError } from "../../contracts/result.js";
import type { CaseError } from "../../exercise/case.js";
import type { Link } from "./guest/modules.js";

export interface CompiledFile {
  path: string;
  /** CommonJS. */
  code: string;
  map: string;
  links: [specifier: string, Link][];
}

/** A submission as the sandbox runs it. */
export interface Program {
  files: CompiledFile[];
  /** What the stand-ins for broken code and refused imports mean, by their numbers. One with no kind did not compile. */
  problems: (SourceError & Partial<Pick<CaseError, "kind">>)[];
}

const parsedMaps = new WeakMap<CompiledFile, TraceMap>();

/** Inside the sandbox, files go by number, so that no name of a student's can confuse the reading of a stack. */
export function fileNameOf(index: number): string {
  return `submitted-${index}`;
}

/** The innermost place of a stack that lies in the student's own source. */
export function locate({ files }: Program, stack: string): { file?: string; line?: number } {
  for (const [, index, line, column] of stack.matchAll(/\bsubmitted-(\d+):([1-9]\d*)(?::([1-9]\d*))?/g)) {
    const file = files[Number(index)];
    if (!file?.map) continue;
    const map = parsedMaps.get(file) ?? new TraceMap(file.map);
    parsedMaps.set(file, map);
    const place = { line: Number(line), column: Number(column ?? 1) - 1 };
    const found =
      originalPositionFor(map, place).line ?? originalPositionFor(map, { ...place, bias: LEAST_UPPER_BOUND }).line;
    if (found !== null) return { file: file.path, line: found };
  }
  return {};
}
