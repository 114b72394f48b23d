import picocolors from "picocolors";
import { GraderError } from "../../common/errors.js";
import type { Result } from "../../contracts/result.js";
import { say } from "../../messages/index.js";
import { speaking } from "../../messages/locales.js";
import { textOptions } from "../../report/terminal.js";
import { inert } from "../../report/text.js";
import { inReadersLanguage } from "../../report/translate.js";
import { type GradeArguments, outputLocale, printResult, storeResult } from "../publish.js";
import { describeChanges } from "./changes.js";

/** The screen only, not what can be scrolled back to. */
const CLEAR = "\x1b[H\x1b[2J";

/** Shows one result after another. In a format for programs, standard output holds the results and nothing else. */
export class Screen {
  private scored?: Result;
  private isFirst = true;
  private readonly notes: NodeJS.WriteStream;

  constructor(
    private readonly args: GradeArguments,
    private readonly out: string,
  ) {
    this.notes = args.format === "text" ? process.stdout : process.stderr;
  }

  showBusy(): void {
    process.stderr.write(`${speaking(outputLocale(this.args), () => say("watch.busy"))}\n`);
  }

  show(result: Result): void {
    speaking(outputLocale(this.args), () => this.print(result));
  }

  private print(result: Result): void {
    const { args, scored } = this;
    const colour = args.format === "text" && textOptions().colour;
    const stored = this.store(result);
    if (args.format === "text" && !this.isFirst) process.stdout.write(isTerminal() ? CLEAR : "\n");
    printResult(result, args);

    const changes =
      scored && result.score !== null
        ? [...describeChanges(inReadersLanguage(scored), inReadersLanguage(result), colour), ""]
        : [];
    const waiting = say("watch.waiting", { time: new Date().toTimeString().slice(0, 8) });
    this.notes.write(["", ...changes, ...stored, picocolors.createColors(colour).dim(waiting), ""].join("\n"));
    if (result.score !== null) this.scored = result;
    this.isFirst = false;
  }

  /** A report that cannot be written now may well be at the next save, so watching goes on. */
  private store(result: Result): string[] {
    try {
      const report = storeResult(result, this.out, this.args);
      return this.isFirst ? [say("text.report", { path: inert(report) })] : [];
    } catch (error) {
      if (error instanceof GraderError) return [inert(error.message)];
      throw error;
    }
  }
}

function isTerminal(): boolean {
  return process.stdout.isTTY && process.env.TERM !== "dumb";
}
