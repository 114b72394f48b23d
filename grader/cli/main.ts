import yargs, { type Argv } from "yargs";
import { codeOf, GraderError, messageOf, UsageError } from "../common/errors.js";
import { VERSION } from "../common/package.js";
import { plainText } from "../common/text.js";
import { type HeadStart, keepHeadStart, takeHeadStart } from "../runners/head-start.js";
import { addCompletion, IS_COMPLETING } from "./commands/completion.js";
import { COMMANDS } from "./commands/index.js";
import { EXIT } from "./exit-codes.js";
import { adviceOnLostOptions, refuseLostOptions } from "./npm-start.js";
import { warnOfUnusedConfig } from "./unused-config.js";

export { kindOfRun } from "./kind-of-run.js";

const EXIT_CODES = `Exit codes: 0 graded, whatever the score; 1 below --min-score, or check failed;
2 a mistake in the options, a path or the configuration; 3 the grader's own fault.`;

function report(error: unknown): void {
  const isExpected = error instanceof UsageError || error instanceof GraderError;
  const advice = isExpected ? "" : "\nThis is a fault in tiltgrade. Set TILTGRADE_DEBUG=1 to see where.";
  const message = plainText(messageOf(error));
  process.stderr.write(`tiltgrade: ${message}${error instanceof UsageError ? adviceOnLostOptions(message) : advice}\n`);
  if (process.env.TILTGRADE_DEBUG) console.error(error);
  process.exitCode = error instanceof UsageError ? EXIT.usage : EXIT.fault;
}

export async function main(headStart?: HeadStart): Promise<void> {
  if (headStart) keepHeadStart(headStart);
  // A reader that leaves early, as `head` does, is no reason to stop grading.
  process.stdout.on("error", (error) => {
    if (codeOf(error) !== "EPIPE") report(new GraderError(`Cannot write to standard output: ${messageOf(error)}.`));
  });
  process.stderr.on("error", () => undefined);

  try {
    const cli = parser();
    refuseLostOptions(cli);
    if (!IS_COMPLETING) cli.middleware(warnOfUnusedConfig);
    for (const add of COMMANDS) add(cli);
    addCompletion(cli);
    await cli.parseAsync();
  } catch (error) {
    if (!IS_COMPLETING) report(error);
  } finally {
    takeHeadStart();
  }
}

function parser(): Argv {
  return yargs(process.argv.slice(2))
    .scriptName("tiltgrade")
    .usage("$0 <command>\n\nGrades programming exercises, in TypeScript or Java.")
    .parserConfiguration({ "duplicate-arguments-array": false, "parse-numbers": false, "dot-notation": false })
    .detectLocale(false)
    .version(VERSION)
    .alias("help", "h")
    .demandCommand(1, "Name a command.")
    .recommendCommands()
    .strict()
    .epilogue(EXIT_CODES)
    .wrap(Math.min(100, process.stdout.columns || 100))
    .exitProcess(false)
    .fail((message, error) => {
      throw message
        ? new UsageError(`${message}\nRun "tiltgrade --help" to see the commands and their options.`)
        : error;
    });
}
