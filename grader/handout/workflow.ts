import { UsageError } from "../common/errors.js";
import { insideRepository } from "../files/repository-path.js";

/** Where the workflow goes in a student's repository. */
export const WORKFLOW_PATH = ".github/workflows/tiltgrade.yml";

export interface WorkflowOptions {
  /** The path of a configuration in the student's repository. Students can read it, so it must hold no secret. */
  config?: string;
}

const REPOSITORY =
  /^(?:(?:https?:\/\/)?(?:www\.)?github\.com\/|git@github\.com:)?([A-Za-z\d][\w-]*\/[\w.-]+?)(?:\.git)?\/?(?:@(\w[\w./+-]*))?$/;

/** A workflow that scores pull requests. `repo` hosts the action: `OWNER/NAME` or its URL, and `@REF` unless it is `main`. */
export function studentWorkflow(repo: string, { config }: WorkflowOptions = {}): string {
  const inputs = config === undefined ? "" : `        with:\n          config: ${JSON.stringify(configPath(config))}\n`;
  return `# Scores every pull request. The score is feedback: the course staff work out the grade of record themselves.
name: tiltgrade
on: pull_request
permissions:
  contents: read
jobs:
  score:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: ${actionName(repo)}
${inputs}`;
}

function actionName(repo: string): string {
  const [, name, ref = "main"] = REPOSITORY.exec(repo.trim()) ?? [];
  if (name !== undefined) return `${name}@${ref}`;
  throw new UsageError(
    `"${repo}" does not name a GitHub repository. Give the one that holds your copy of tiltgrade, as OWNER/NAME or OWNER/NAME@TAG.`,
  );
}

function configPath(path: string): string {
  const portable = insideRepository(path);
  // GitHub would evaluate an expression even between quotes.
  if (portable !== undefined && !portable.includes("${{")) return portable;
  throw new UsageError(
    `The workflow cannot use ${path}. Give the configuration's path from the root of the repository.`,
  );
}
