// Tells each new version of a submission. An event is only a hint to look: what counts is what the files then hold.

import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileProblem, UsageError } from "../../common/errors.js";
import type { Submission } from "../../contracts/submission.js";
import { openSubmission } from "../../intake/paths.js";
import type { SourceRules } from "../../intake/source.js";
import { FileWatcher } from "./file-watcher.js";

/** A file that is empty or gone is most likely in the middle of being saved. */
const MS_TO_COME_BACK = 250;
/** Network drives, containers and WSL send no events, and nor does a file that is not graded yet. */
const MS_BETWEEN_LOOKS = 500;
/** Looking through a large folder takes no more than this share of the time. */
const SHARE_FOR_LOOKING = 1 / 30;

/** The versions of a submission, from `first` on, until `signal` says to stop. */
export async function* versionsOf(
  path: string,
  sources: SourceRules[],
  first: Submission,
  signal: AbortSignal,
): AsyncGenerator<Submission> {
  const watcher = new FileWatcher(signal);
  let current = first;
  let pause = MS_BETWEEN_LOOKS;
  try {
    await watcher.follow(filesOf(path, first));
    yield first;
    while (await watcher.wait(pause)) {
      const started = performance.now();
      let found = await look(path, sources, first.id);
      pause = Math.max(MS_BETWEEN_LOOKS, (performance.now() - started) / SHARE_FOR_LOOKING);
      if (isSame(found, current)) continue;
      if (seemsHalfSaved(found, current) && (await watcher.wait(MS_TO_COME_BACK)))
        found = await look(path, sources, first.id);
      if (isSame(found, current) || signal.aborted) continue;
      current = found;
      yield found;
      await watcher.follow(filesOf(path, found));
    }
  } finally {
    await watcher.close();
  }
}

function look(path: string, sources: SourceRules[], id: string): Promise<Submission> {
  return openSubmission(path, sources).catch((error: unknown) => ({
    id,
    language: "unknown",
    reason: error instanceof UsageError ? error.message : `Cannot read ${path}: ${fileProblem(error)}.`,
  }));
}

function isSame(a: Submission, b: Submission): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

function seemsHalfSaved(found: Submission, before: Submission): boolean {
  if (found.language === "unknown") return true;
  const paths = found.files.filter(({ text }) => text !== "").map(({ path }) => path);
  return before.language !== "unknown" && before.files.some(({ path, text }) => text !== "" && !paths.includes(path));
}

/** Only these are watched, however large the folder around them is. */
function filesOf(path: string, submission: Submission): string[] {
  try {
    const real = realpathSync(path);
    const [folder, ...given] = statSync(real).isDirectory() ? [real] : [dirname(real), real];
    const graded = submission.language === "unknown" ? [] : submission.files.map((file) => join(folder, file.path));
    return [...given, ...graded].filter((file) => existsSync(file));
  } catch {
    return [];
  }
}
