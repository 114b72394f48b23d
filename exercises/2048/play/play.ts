import { UsageError } from "../../../grader/common/errors.js";
import { packagePath } from "../../../grader/common/package.js";
import { askedLocale, terminalLocale } from "../../../grader/messages/locales.js";
import { chooseLanguage } from "../../../skeleton/scripts/play/language.js";
import { playInBrowser } from "../../../skeleton/scripts/play/server.js";
import { CannotStart } from "../../../skeleton/scripts/play/setup.js";
import { playInTerminal } from "../../../skeleton/scripts/play/terminal.js";

interface PlayArguments {
  exercise?: string;
  locale?: string;
  web?: boolean;
  size?: number;
  seed?: string;
  onlyTwos?: boolean;
  port?: number;
}

/** Starts the students' own game, with the reference in place of their model. */
export async function playCommand(args: PlayArguments): Promise<void> {
  const { exercise = "2048", web, size = 4, seed, onlyTwos = false, port } = args;
  if (port !== undefined && !web) throw new UsageError("--port only goes with --web. Add that, or leave --port out.");
  chooseLanguage(packagePath("skeleton"), terminalLocale(askedLocale(args.locale)));
  const play = web ? playInBrowser : playInTerminal;
  const solution =
    exercise === "2048"
      ? { model: packagePath("reference", "model.ts") }
      : await (await import("../variants/game.js")).gameOf(exercise);
  try {
    await play({ root: packagePath("skeleton"), ...solution, settings: { size, seed, onlyTwos }, port });
  } catch (error) {
    throw error instanceof CannotStart ? new UsageError(error.message) : error;
  }
}
