// Refreshes the given files of a student's copy. Whatever the student wrote is either left alone or saved first.
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { codeOf, fileProblem, UsageError } from "../common/errors.js";
import { writeAtomically } from "../common/files.js";
import { readJsonFile } from "../common/json-file.js";
import { requirePlainPath, requireWritable } from "../common/writable.js";
import { Refusal } from "../intake/tree.js";
import { CASES_FOLDER } from "./cases.js";
import {
  type Contents,
  type HandoutOptions,
  handoutContents,
  manifestOf,
  renderManifest,
  workflowFor,
} from "./contents.js";
import { PUBLIC_CONFIG_PATH, PUBLIC_FOLDER } from "./public-config.js";
import { gradedFiles, MODEL_PATH } from "./shared/graded-files.js";
import { hashFile, isGivenCode, MANIFEST_PATH, type Manifest } from "./shared/manifest.js";
import { WORKFLOW_PATH } from "./workflow.js";

const BACKUPS = ".handout-backup";

type Hashes = Manifest["files"];

export interface Change {
  path: string;
  /** `replaced` is `refreshed` after a backup; `kept` is the student's own, where a given file would stand. */
  action: "added" | "refreshed" | "replaced" | "removed" | "kept";
}

export interface Update {
  changes: Change[];
  /** Where the replaced files were saved. */
  backup: string;
  /** The cases came from a configuration that was not given this time, so they were left as they are. */
  keptCases: boolean;
}

export async function updateHandout(root: string, asked: HandoutOptions): Promise<Update> {
  const old = readManifest(root);
  const options = { ...asked, action: asked.action ?? old?.action };
  const contents = await handoutContents(options);
  const keptCases = old?.configured === true && asked.config === undefined;
  const kept = Object.entries(keptCases ? old.files : {}).filter(([path]) => comesFromConfig(path));
  if (keptCases) leaveConfigured(contents, options.action, old);
  contents.delete(MODEL_PATH);
  const manifest = manifestOf(contents, options);
  Object.assign(manifest.files, Object.fromEntries(kept));
  manifest.configured ||= keptCases;

  const paths = [...contents.keys(), ...Object.keys(old?.files ?? {}).filter((path) => !(path in manifest.files))];
  const backup = freeBackup(root);
  for (const path of [...paths, MANIFEST_PATH, `${backup}/.gitignore`]) requirePlainPath(root, path);
  const changes = await plan(root, paths, old?.files, manifest.files);
  requireWritable(root);
  for (const change of changes) apply(change, root, backup, contents);
  for (const { path } of changes.filter(({ action }) => action === "kept")) delete manifest.files[path];
  writeAtomically(join(root, MANIFEST_PATH), renderManifest(manifest));
  return { changes, backup: join(root, backup), keptCases };
}

function readManifest(root: string): Manifest | undefined {
  if (existsSync(join(root, MANIFEST_PATH))) return readJsonFile<Manifest>(join(root, MANIFEST_PATH), "handout").value;
  if (existsSync(join(root, MODEL_PATH))) return undefined;
  throw new UsageError(
    `${root} is no handout: it has no ${MODEL_PATH}. Give a student's folder, or leave out --update.`,
  );
}

function comesFromConfig(path: string): boolean {
  return path.startsWith(CASES_FOLDER) || path.startsWith(PUBLIC_FOLDER);
}

/** Students do not have the configuration, and an update by one of them must not change what the tests are worth. */
function leaveConfigured(contents: Contents, action: string | undefined, old: Manifest): void {
  for (const path of [...contents.keys()].filter(comesFromConfig)) contents.delete(path);
  if (action === undefined) return;
  if (!(PUBLIC_CONFIG_PATH in old.files)) {
    throw new UsageError("This handout was written with --config. To add the workflow, give that --config again.");
  }
  contents.set(WORKFLOW_PATH, workflowFor(action, true));
}

async function plan(root: string, paths: string[], was: Hashes | undefined, now: Hashes): Promise<Change[]> {
  try {
    const graded = (await gradedFiles(root)).map(({ path }) => path);
    return paths.flatMap((path) => {
      // A file that the student added to src/ is a helper, even while nothing imports it.
      const isOwn = graded.includes(path) || (was !== undefined && path.startsWith("src/") && !(path in was));
      const action = choose(path, { was: was?.[path], now: now[path], found: hashFile(join(root, path)) }, isOwn);
      return action ? { path, action } : [];
    });
  } catch (error) {
    if (!(error instanceof Refusal) && codeOf(error) === undefined) throw error;
    throw new UsageError(
      `Cannot read the work in ${root} (${fileProblem(error)}). Nothing was changed. Fix that first.`,
    );
  }
}

/** From a file's hash as it was given, as it is given now, and as it is found. */
function choose(
  path: string,
  { was, now, found }: Record<string, string | undefined>,
  isOwn: boolean,
): Change["action"] | undefined {
  if (found === now) return undefined;
  if (found === undefined) return "added";
  if (now === undefined) return found === was && !isOwn ? "removed" : undefined;
  if (found === was) return "refreshed";
  if (isOwn) return "kept";
  // A setting that the student changed stays, unless the given one has changed too.
  return was === now && !isGivenCode(path) ? undefined : "replaced";
}

function apply({ path, action }: Change, root: string, backup: string, contents: Contents): void {
  if (action === "replaced") {
    writeAtomically(join(root, backup, ".gitignore"), "*\n");
    writeAtomically(join(root, backup, path), readFileSync(join(root, path)));
  }
  if (action === "removed") rmSync(join(root, path));
  else if (action !== "kept") writeAtomically(join(root, path), contents.get(path) ?? "");
}

function freeBackup(root: string): string {
  let number = 1;
  while (existsSync(join(root, BACKUPS, String(number)))) number++;
  return `${BACKUPS}/${number}`;
}
