// The GitHub Action: grades what is checked out and its base, and reports the difference.

import { basename, resolve } from "node:path";
import { EXIT } from "../cli/exit-codes.js";
import { messageOf, UsageError } from "../common/errors.js";
import { speaking } from "../messages/locales.js";
import { withGraderOf } from "./commit-suite.js";
import { type Commit, folderOf, openCommits } from "./commits.js";
import { readBase } from "./event.js";
import { readInputs } from "./inputs.js";
import { verdictOn } from "./objections.js";
import { printError, publish } from "./publish.js";

async function run(): Promise<number> {
  const inputs = readInputs();
  const earlier = readBase();
  const workspace = resolve(process.env.GITHUB_WORKSPACE || ".");
  const commits = await openCommits(workspace, earlier);
  const rules = (earlier?.rules && commits.base) || commits.head;
  const [head, base, locale] = await withGraderOf(rules, inputs, ({ sources, grade, locale }) => {
    const resultOf = async (commit: Commit) =>
      grade(await commit.submission(basename(workspace), sources, inputs.path));
    return Promise.all([resultOf(commits.head), commits.base && resultOf(commits.base), locale]);
  });

  const { exitCode, objections } = speaking(locale, () => verdictOn(head, base, inputs));
  publish({ head, base, objections }, folderOf(inputs.path), locale);
  return exitCode;
}

try {
  process.exitCode = await run();
} catch (error) {
  printError(messageOf(error).split("\n"));
  if (process.env.TILTGRADE_DEBUG) console.error(error);
  process.exitCode = error instanceof UsageError ? EXIT.usage : EXIT.fault;
}
