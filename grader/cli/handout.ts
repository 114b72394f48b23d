import { withGrader } from "../assemble.js";
import { UsageError } from "../common/errors.js";
import { type Change, shippedExerciseOf, type Update, updateHandout } from "../handout/update.js";
import { isZipPath, writeHandout } from "../handout/write.js";
import { inert } from "../report/text.js";
import { EXIT } from "./exit-codes.js";

export interface HandoutArguments {
  path?: string;
  update?: boolean;
  exercise?: string;
  config?: string;
  action?: string;
}

const CHANGES: Record<Change["action"], string> = {
  added: "",
  refreshed: "",
  removed: "",
  replaced: " (it had been edited)",
  kept: " (it holds your own work; rename it to get the given file of that name)",
};

export async function handoutCommand({
  update,
  path = update ? "." : "",
  exercise,
  config,
  action,
}: HandoutArguments): Promise<number> {
  if (path === "") throw new UsageError('Name a new folder or a ZIP, as in "tiltgrade handout project".');
  if (update && isZipPath(path)) throw new UsageError("--update works on a folder. For a ZIP, write a new one.");
  const fallback = update ? shippedExerciseOf(path) : undefined;
  const said = await withGrader({ exercise, fallback, config, seed: null }, async (grader) => {
    for (const notice of grader.exercise.notices?.() ?? []) process.stderr.write(`${inert(notice)}\n`);
    const options = { suite: await grader.suite(), config: grader.config, action };
    if (update) return describeUpdate(path, await updateHandout(path, options));
    await writeHandout(path, options);
    const where = isZipPath(path) ? "Unpack it, and in its folder run" : "In that folder, run";
    return `Wrote ${inert(path)}. ${where}:\n  npm install\n  npm test\nREADME.md is the assignment.\n`;
  });
  process.stdout.write(said);
  return EXIT.ok;
}

function describeUpdate(root: string, { changes, backup, keptCases }: Update): string {
  const name = root === "." ? "this folder" : root;
  const lines = [
    changes.length === 0
      ? `The given files in ${name} are up to date.`
      : `Updated ${name}. Your own code is as it was.`,
    ...changes.map(({ path, action }) => `  ${action.padEnd(10)}${path}${CHANGES[action]}`),
    changes.some(({ action }) => action === "replaced") && `The edited files are saved in ${backup}.`,
    changes.some(({ path }) => path.startsWith("package")) && 'Run "npm install" again.',
    keptCases &&
      "The cases and README.md come from an instructor's configuration, and were kept. Give --config to refresh them too.",
  ];
  return lines.map((line) => (line ? `${inert(line)}\n` : "")).join("");
}
