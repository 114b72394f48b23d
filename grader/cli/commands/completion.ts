import type { Argv } from "yargs";

/** The shell is asking about a line that is half typed, which is no mistake to report. */
export const IS_COMPLETING = process.argv.includes("--get-yargs-completions");

export function addCompletion(cli: Argv): void {
  cli.completion("completion", "Print the completion script for bash or zsh", (current, _args, complete, done) =>
    // With nothing offered the shell completes a path, which is what an empty word most often is.
    complete((_error, words = []) => done(words.filter((word) => current.startsWith("-") || !word.startsWith("-")))),
  );
}
