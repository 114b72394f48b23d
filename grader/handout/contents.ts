// Which files a handout holds.
import { readdirSync, readFileSync } from "node:fs";
import { packagePath, VERSION } from "../common/package.js";
import { compareText } from "../common/text.js";
import type { Config } from "../suite/config.js";
import type { Suite } from "../suite/suite.js";
import { caseFiles } from "./cases.js";
import { PUBLIC_CONFIG_PATH, publicConfigFiles } from "./public-config.js";
import { MODEL_PATH } from "./shared/graded-files.js";
import { hashText, type Manifest } from "./shared/manifest.js";
import { studentWorkflow, WORKFLOW_PATH } from "./workflow.js";

/** The text of each file by its path, which has `/` between folders. */
export type Contents = Map<string, string>;

export interface HandoutOptions {
  /** Built without a seed. */
  suite: Suite;
  config?: Config;
  /** The GitHub repository of the action that scores pull requests. */
  action?: string;
}

/** npm leaves files of these names out of a package, so in skeleton/ they go by others. */
const TRUE_NAMES = new Map([
  ["gitignore", ".gitignore"],
  ["lock.json", "package-lock.json"],
]);
const BUILT = ["grader.js", "guest.js"];
const LEFT_BY_TOOLS = /^(node_modules|package-lock\.json|\.(?!vscode$).*|.*~)$/;

/** Everything but the manifest. */
export async function handoutContents({ suite, config, action }: HandoutOptions): Promise<Contents> {
  const contents: Contents = new Map([
    ...listFiles("").map((path) => [TRUE_NAMES.get(path) ?? path, readShipped("skeleton", path)] as const),
    ...BUILT.map((name) => [`tests/support/${name}`, readShipped("dist", "handout", name)] as const),
    ...caseFiles(suite.tasks),
    ...(action !== undefined && config ? await publicConfigFiles(config, suite) : []),
  ]);
  if (action !== undefined) contents.set(WORKFLOW_PATH, workflowFor(action, config !== undefined));
  return contents;
}

export function workflowFor(action: string, configured: boolean): string {
  return studentWorkflow(action, { config: configured ? PUBLIC_CONFIG_PATH : undefined });
}

export function manifestOf(contents: Contents, { config, action }: HandoutOptions): Manifest {
  const given = [...contents].filter(([path]) => path !== MODEL_PATH).sort(([a], [b]) => compareText(a, b));
  const files = Object.fromEntries(given.map(([path, text]) => [path, hashText(text)]));
  return { schemaVersion: 1, version: VERSION, configured: config !== undefined, action, files };
}

export function renderManifest(manifest: Manifest): string {
  return `${JSON.stringify(manifest, undefined, 2)}\n`;
}

function listFiles(folder: string): string[] {
  return readdirSync(packagePath("skeleton", folder), { withFileTypes: true })
    .filter(({ name }) => !LEFT_BY_TOOLS.test(name))
    .flatMap((entry) => (entry.isDirectory() ? listFiles(`${folder}${entry.name}/`) : folder + entry.name))
    .sort(compareText);
}

function readShipped(...parts: string[]): string {
  return readFileSync(packagePath(...parts), "utf8");
}
