import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { TASK_IDS, type TaskId } from "../../../skeleton/checks/case.js";
import { decodeText } from "../../common/decode.js";
import { GraderError } from "../../common/errors.js";
import { sha256 } from "../../common/hash.js";
import { packagePath } from "../../common/package.js";
import type { CodeSubmission } from "../../common/submission.js";
import { compareText } from "../../common/text.js";

export interface WrongExample {
  submission: CodeSubmission;
  task: TaskId;
  /** A mistake's id, or `NEVER_ENDS`. */
  mistake: string;
}

/** The submissions whose grades are known beforehand. */
export interface Examples {
  /** The skeleton, and what little it takes to give one answer to everything. */
  idle: CodeSubmission[];
  right: CodeSubmission[];
  wrong: WrongExample[];
}

/** A timeout says it all, so no mistake has this id. */
export const NEVER_ENDS = "never-ends";

/** A file is called `right-STYLE.ts` or `TASK.MISTAKE[.VARIANT].ts`. */
export function readExamples(folder = packagePath("fixtures", "examples")): Examples {
  const names = readdirSync(folder).filter((name) => name.endsWith(".ts") && !name.startsWith("."));
  const all = names.sort(compareText).map((name) => readExample(name, join(folder, name)));
  const isRight = ({ id }: CodeSubmission): boolean => id.startsWith("right-");
  return {
    idle: [readExample("The skeleton", packagePath("skeleton", "src", "model.ts")), ...[true, false].map(always)],
    right: all.filter(isRight),
    wrong: all.filter((submission) => !isRight(submission)).map(asWrong),
  };
}

export function submissionOf(id: string, text: string): CodeSubmission {
  return { id, language: "typescript", files: [{ path: "model.ts", text, sha256: sha256(text) }], warnings: [] };
}

function always(answer: boolean): CodeSubmission {
  const predicates = TASK_IDS.filter((id) => id !== "tilt").map((id) => `export const ${id} = () => ${answer};`);
  const model = `export class Model { score = 0; constructor(readonly board: unknown) {} tilt() { return ${answer}; } }`;
  return submissionOf(`Code that always returns ${answer}`, [...predicates, model].join("\n"));
}

function readExample(id: string, path: string): CodeSubmission {
  return submissionOf(id, decodeText(readFileSync(path)));
}

function asWrong(submission: CodeSubmission): WrongExample {
  const [named, mistake] = submission.id.split(".").slice(0, -1);
  const task = TASK_IDS.find((id) => id === named);
  if (task && mistake) return { submission, task, mistake };
  throw new GraderError(`The example ${submission.id} names no fault. Call it right-STYLE.ts or TASK.MISTAKE.ts.`);
}
