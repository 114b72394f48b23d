import type { Failure } from "../../../exercises/2048/cases/failure.js";
import type { Result } from "../../common/result.js";
import { javaTest } from "./java.js";
import { typescriptTest } from "./typescript.js";

/** A file that a student can paste into their project to meet the failure in a debugger. */
export interface Reproduction {
  file: string;
  /** How to run it, to end the sentence "Save this as FILE and …". */
  run: string;
  command?: string;
  code: string;
}

/** There is none for a case that fails only after others, since a test of that case alone would pass. */
export function reproduce(
  language: Result["language"],
  task: string,
  title: string,
  failure: Failure,
): Reproduction | undefined {
  if (failure.afterOtherCases) return undefined;
  if (language === "java") {
    return { file: "game2048/Debug.java", run: "run its main method", code: javaTest(task, failure) };
  }
  const code = typescriptTest(task, title, failure);
  return { file: "tests/mine.test.ts", run: "run", command: "npm test -- mine", code };
}
