import { readFileSync } from "node:fs";
import { messageOf, UsageError } from "../common/errors.js";

/** The parts of GitHub's event that name an earlier commit. */
interface Payload {
  pull_request?: { base?: { sha?: string } };
  merge_group?: { base_sha?: string };
  before?: string;
}

export interface Base {
  commit: string;
  /** The work is proposed for this commit's branch, so the rules are this commit's and not the work's own. */
  rules: boolean;
}

/** The commit to compare with: a pull request's base, or what a branch was before a push. */
export function readBase(): Base | undefined {
  if (process.env.GITHUB_EVENT_NAME === "pull_request_target") {
    throw new UsageError(
      'The trigger "pull_request_target" gives a fork\'s pull request the secrets of the repository. Use "pull_request".',
    );
  }
  const { pull_request, merge_group, before } = readPayload(process.env.GITHUB_EVENT_PATH);
  const target = pull_request?.base?.sha ?? merge_group?.base_sha;
  if (target) return { commit: target, rules: true };
  // A new branch was all zeros before.
  return before && /[^0]/.test(before) ? { commit: before, rules: false } : undefined;
}

function readPayload(path: string | undefined): Payload {
  if (!path) throw new UsageError('This program runs as a GitHub Action. Anywhere else, use "tiltgrade grade".');
  try {
    return JSON.parse(readFileSync(path, "utf8")) ?? {};
  } catch (error) {
    throw new UsageError(`Cannot read the event in GITHUB_EVENT_PATH: ${messageOf(error)}`);
  }
}
