// The reference solution, as code that a submission can be compared with.
import { readFileSync } from "node:fs";
import { packagePath } from "../../common/package.js";
import { type Code, workOf } from "./work.js";

let referenceShape: string | undefined;

/** A file of this package, as code. */
export function shipped(...path: string[]): Code {
  const text = readFileSync(packagePath(...path), "utf8");
  return { language: "typescript", files: [{ path: path[path.length - 1], text, sha256: "" }] };
}

export function referenceCode(): Code {
  return shipped("reference", "model.ts");
}

/** Whether the code differs from the reference only in names, comments, layout and the order of its functions. */
export function isCopyOfReference(code: Code): boolean {
  referenceShape ??= workOf(referenceCode()).shape;
  return workOf(code).shape === referenceShape;
}
