import { withGrader } from "../assemble.js";
import { UsageError } from "../common/errors.js";
import { type Change, type Update, updateHandout } from "../handout/update.js";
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
  if (path === "") throw new UsageError('Name a new folder or a ZIP, as in "tiltgrade handout game-2048".');
  if (update && isZipPath(path)) throw new UsageError("--update works on a folder. For a ZIP, write a new one.");
  const options = await withGrader({ exercise, config, seed: null }, async (grader) => ({
    suite: await grader.suite(),
    config: grader.config,
    action,
  }));
  if (update) {
    process.stdout.write(describeUpdate(path, await updateHandout(path, options)));
  } else {
    await writeHandout(path, options);
    const where = isZipPath(path) ? "Unpack it, and in its folder run" : "In that folder, run";
    process.stdout.write(`Wrote ${inert(path)}. ${where}:\n  npm install\n  npm test\nREADME.md is the assignment.\n`);
  }
  return EXIT.ok;
}

function describeUpdate(root: string, { changes, backup, keptCases }: Update): string {
  const name = root === "." ? "this folder" : root;
  const lines = [
    changes.length === 0
      ? `The given files in ${name} are up to date.`
      : `Updated ${name}. src/model.ts and its helpers are as they were.`,
    ...changes.map(({ path, action }) => `  ${action.padEnd(10)}${path}${CHANGES[action]}`),
    changes.some(({ action }) => action === "replaced") && `The edited files are saved in ${backup}.`,
    changes.some(({ path }) => path.startsWith("package")) && 'Run "npm install" again.',
    keptCases && "The cases come from an instructor's configuration, and were kept. Give --config to refresh them too.",
  ];
  return lines.map((line) => (line ? `${inert(line)}\n` : "")).join("");
}
