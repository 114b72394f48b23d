import type { Argv, FallbackCompletionFunction } from "yargs";

/** The shell is asking about a line that is half typed, which is no mistake to report. */
export const IS_COMPLETING = process.argv.includes("--get-yargs-completions");

/** With nothing offered the shell completes a path, which is what a word that starts with no dash most often is. */
const optionsOnlyAfterDash: FallbackCompletionFunction = (current, _args, complete, done) =>
  complete((_error, words = []) => done(words.filter((word) => current.startsWith("-") || !word.startsWith("-"))));

export function addCompletion(cli: Argv): void {
  cli.completion("completion", "Print the completion script for bash or zsh", optionsOnlyAfterDash);
}
