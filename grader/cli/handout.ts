import { withGrader } from "../assemble.js";
import { UsageError } from "../common/errors.js";
import { shippedExerciseOf, type Update, updateHandout } from "../handout/update.js";
import { isZipPath, writeHandout } from "../handout/write.js";
import { say } from "../messages/index.js";
import { askedLocale, speaking, terminalLocale } from "../messages/locales.js";
import { inert } from "../report/text.js";
import { EXIT } from "./exit-codes.js";

export interface HandoutArguments {
  path?: string;
  update?: boolean;
  exercise?: string;
  config?: string;
  action?: string;
  locale?: string;
}

export async function handoutCommand({
  update,
  path = update ? "." : "",
  exercise,
  config,
  action,
  locale: typed,
}: HandoutArguments): Promise<number> {
  if (path === "") throw new UsageError('Name a new folder or a ZIP, as in "tiltgrade handout project".');
  if (update && isZipPath(path)) throw new UsageError("--update works on a folder. For a ZIP, write a new one.");
  const fallback = update ? shippedExerciseOf(path) : undefined;
  const said = await withGrader({ exercise, fallback, config, seed: null }, async (grader) => {
    for (const notice of grader.exercise.notices?.() ?? []) process.stderr.write(`${inert(notice)}\n`);
    const locale = askedLocale(typed, grader.config?.value.locale);
    const options = { locale, suite: await grader.suite(), config: grader.config, action };
    const inWords = (word: () => string): string => speaking(terminalLocale(locale), word);
    if (update) {
      const done = await updateHandout(path, options);
      return inWords(() => describeUpdate(path, done));
    }
    await writeHandout(path, options);
    return inWords(
      () => `${say(isZipPath(path) ? "handout.wrote-zip" : "handout.wrote-folder", { path: inert(path) })}\n`,
    );
  });
  process.stdout.write(said);
  return EXIT.ok;
}

function describeUpdate(root: string, { changes, backup, keptCases }: Update): string {
  const place = { root, isHere: root === "." };
  const lines = [
    say(changes.length === 0 ? "handout.update.nothing" : "handout.update.done", place),
    ...changes.map(({ path, action }) => `  ${say(`handout.update.${action}`, { path })}`),
    changes.some(({ action }) => action === "replaced") && say("handout.update.backup", { backup }),
    changes.some(({ path }) => path.startsWith("package")) && say("handout.update.install"),
    keptCases && say("handout.update.kept-cases"),
  ];
  return lines.map((line) => (line ? `${inert(line)}\n` : "")).join("");
}
