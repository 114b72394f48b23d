// Reads the example submissions of an exercise: `right-STYLE` and `TASK.MISTAKE[.VARIANT]`, in either language.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { UsageError } from "../common/errors.js";
import { sha256 } from "../common/hash.js";
import { compareText, suggest } from "../common/text.js";
import type { CodeSubmission, Language } from "../contracts/submission.js";
import { decodeText } from "../files/decode.js";
import type { Examples, WrongExample } from "./exercise.js";

/** A timeout says it all, so no mistake has this id. */
export const NEVER_ENDS = "never-ends";

/** For each language that the exercise takes, the name of the file that students edit. */
export type FileNames = Partial<Record<Language, string>>;

export function readExamples(
  folder: string,
  tasks: readonly string[],
  fileNames: FileNames,
): Pick<Examples, "right" | "wrong"> {
  const names = existsSync(folder)
    ? readdirSync(folder).filter((name) => !/^\.|\.md$|~$|^Thumbs\.db$/i.test(name))
    : [];
  const all = names.sort(compareText).map((name) => {
    const fileName = fileNames[languageOf(name)];
    if (fileName === undefined || extname(name) !== extname(fileName)) {
      const endings = Object.values(fileNames).map((each) => extname(each));
      throw new UsageError(
        `${join(folder, name)}:1: An example is one ${endings.join(" or ")} file. Rename it, or move it elsewhere.`,
      );
    }
    return readSolution(name, join(folder, name), fileName);
  });
  const isRight = ({ id }: CodeSubmission): boolean => id.startsWith("right-");
  return {
    right: all.filter(isRight),
    wrong: all.filter((each) => !isRight(each)).map((each) => asWrong(each, tasks, folder)),
  };
}

/** A file as a submission in which it has the name `fileName`. */
export function readSolution(id: string, path: string, fileName: string): CodeSubmission {
  return submissionOf(id, decodeText(readFileSync(path)), fileName);
}

export function submissionOf(id: string, text: string, fileName: string): CodeSubmission {
  return { id, language: languageOf(fileName), files: [{ path: fileName, text, sha256: sha256(text) }], warnings: [] };
}

function languageOf(name: string): Language {
  return extname(name) === ".java" ? "java" : "typescript";
}

function asWrong(submission: CodeSubmission, tasks: readonly string[], folder: string): WrongExample {
  const [task, mistake] = submission.id.split(".").slice(0, -1);
  if (tasks.includes(task) && mistake) return { submission, task, mistake };
  const advice = mistake
    ? `There is no task "${task}". ${suggest(task, tasks)}`
    : "Call it right-STYLE.ts or TASK.MISTAKE.ts.";
  throw new UsageError(
    `${join(folder, submission.id)}:1: The name of this example does not say what it shows. ${advice}`,
  );
}
