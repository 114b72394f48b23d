// The suite that a commit's configuration describes. Its files are copied to a folder, where the usual reader finds them.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, posix, sep } from "node:path";
import { DEFAULT_EXERCISE } from "../../exercises/index.js";
import { type Grader, withGrader } from "../assemble.js";
import { UsageError } from "../common/errors.js";
import { writeAtomically } from "../common/files.js";
import { insideRepository } from "../common/repository-path.js";
import { type Config, readConfig } from "../suite/config.js";
import type { Commit } from "./commits.js";

/** The exercise is never the configuration's, since that could be code from the repository. */
export async function withGraderOf<T>(
  commit: Commit,
  path: string | undefined,
  work: (grader: Grader) => Promise<T>,
): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "tiltgrade-"));
  try {
    const config = path === undefined ? undefined : (await copyConfig(commit, path, folder)).path;
    return await withGrader({ exercise: DEFAULT_EXERCISE, config }, work);
  } catch (error) {
    // A message should name the file in the repository, not its copy.
    throw error instanceof UsageError ? new UsageError(error.message.replaceAll(folder + sep, "")) : error;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

async function copyConfig(commit: Commit, path: string, folder: string): Promise<Config> {
  const bytes = await commit.read(path);
  if (bytes === undefined) {
    throw new UsageError(
      `There is no ${path} in commit ${commit.name}. A pull request is graded with the configuration of its base, so merge that file first.`,
    );
  }
  writeAtomically(join(folder, path), bytes);
  const config = readConfig(join(folder, path));
  for (const [index, written] of (config.value.fixtures ?? []).entries()) {
    const place = insideRepository(written, posix.dirname(path));
    if (place === undefined) {
      throw config.errorAt(["fixtures", index], `${written} is outside the repository. Move the fixtures into it.`);
    }
    await copyFixtures(commit, place, folder);
  }
  return config;
}

/** `place` is a file or a folder. Where it is neither nothing is copied, which the suite reports. */
async function copyFixtures(commit: Commit, place: string, folder: string): Promise<void> {
  const file = await commit.read(place);
  if (file) return writeAtomically(join(folder, place), file);
  const tree = await commit.tree(place);
  for (const path of await tree.list()) {
    const bytes = /\.jsonc?$/i.test(path) && (await tree.read(path));
    if (bytes) writeAtomically(join(folder, place, path), bytes);
  }
}
