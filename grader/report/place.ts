import type { SourceError } from "../contracts/result.js";

/** Such as `src/deque.ts:12`. Empty where no file is known. */
export function placeOf({ file, line }: Pick<SourceError, "file" | "line">): string {
  return file === undefined ? "" : line === undefined ? file : `${file}:${line}`;
}
