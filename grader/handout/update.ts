// Refreshes the given files of a student's copy. Whatever the student wrote is either left alone or saved first.

import { existsSync, readdirSync, readFileSync, rmdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { DEFAULT_EXERCISE } from "../../exercises/index.js";
import { codeOf, fileProblem, UsageError } from "../common/errors.js";
import type { Binding } from "../exercise/exercise.js";
import { isShipped } from "../exercise/shipped.js";
import type { HandoutFiles } from "../exercise/stored.js";
import { readJsonFile } from "../files/json-file.js";
import { requirePlainPath, requireWritable } from "../files/writable.js";
import { writeAtomically } from "../files/write.js";
import { Refusal } from "../intake/tree.js";
import { ASSIGNMENT_PATH } from "./assignment.js";
import {
  actionTakesConfig,
  type HandoutOptions,
  handoutContents,
  manifestOf,
  renderManifest,
  stubPaths,
  workflowFor,
} from "./contents.js";
import { entryPath, gradedFiles, localBinding } from "./graded-files.js";
import { adoptLanguage, LANGUAGE_PATH } from "./language.js";
import { hashFile, isGivenCode, MANIFEST_PATH, type Manifest } from "./manifest.js";
import { PUBLIC_CONFIG_PATH, PUBLIC_FOLDER } from "./public-config.js";
import { CASES_FOLDER, EXERCISE_PATH } from "./stored-format.js";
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
  requireSameExercise(root, old, asked);
  const options = { ...asked, action: asked.action ?? old?.action, locale: asked.locale ?? localeOf(root) };
  const contents = await handoutContents(options);
  const keptCases = old?.configured === true && asked.config === undefined;
  const kept = keptCases ? Object.entries(old.files).filter(([path]) => comesFromConfig(path, old)) : [];
  if (keptCases) leaveConfigured(contents, options, old);
  for (const path of stubPaths(asked.suite, contents)) contents.delete(path);
  const manifest = manifestOf(contents, options);
  Object.assign(manifest.files, Object.fromEntries(kept));
  manifest.configured ||= keptCases;

  const paths = [...contents.keys(), ...Object.keys(old?.files ?? {}).filter((path) => !(path in manifest.files))];
  const backup = freeBackup(root);
  for (const path of [...paths, MANIFEST_PATH, `${backup}/.gitignore`]) requirePlainPath(root, path);
  const changes = await plan(root, localBinding(asked.suite.exercise), paths, old?.files, manifest.files);
  requireWritable(root);
  for (const change of changes) apply(change, root, backup, contents);
  for (const { path } of changes.filter(({ action }) => action === "kept")) delete manifest.files[path];
  writeAtomically(join(root, MANIFEST_PATH), renderManifest(manifest));
  return { changes, backup: join(root, backup), keptCases };
}

/** The name of the exercise that a copy is of, if that ships with tiltgrade. */
export function shippedExerciseOf(root: string): string | undefined {
  const exercise = readManifest(root)?.exercise;
  return exercise?.shipped ? exercise.id : undefined;
}

/** A copy stays in its language until another is asked for. */
function localeOf(root: string): string | undefined {
  const path = join(root, LANGUAGE_PATH);
  return existsSync(path) ? adoptLanguage(readFileSync(path)) : undefined;
}

function readManifest(root: string): Manifest | undefined {
  const path = join(root, MANIFEST_PATH);
  return existsSync(path) ? readJsonFile<Manifest>(path, "handout").value : undefined;
}

/** The tests of another exercise would fail right work, and its given files would break it. */
function requireSameExercise(root: string, old: Manifest | undefined, { suite: { exercise } }: HandoutOptions): void {
  const entry = entryPath(localBinding(exercise));
  if (old === undefined && !existsSync(join(root, entry))) {
    throw new UsageError(`${root} is no handout: it has no ${entry}. Give a student's folder, or leave out --update.`);
  }
  const { id, shipped } = old?.exercise ?? { id: DEFAULT_EXERCISE, shipped: true };
  // Staff may move a class from an exercise that ships to their own copy of it, but never back by accident.
  if (old === undefined || (id === exercise.id && (shipped || !isShipped(exercise)))) return;
  const advice = shipped
    ? `Give --exercise ${id}.`
    : "Give --exercise with the folder that it was written from, or ask the course staff for a new handout.";
  const whose = shipped ? "the exercise" : "a course's own exercise";
  throw new UsageError(`${root} is a handout of ${whose} "${id}", so nothing was changed. ${advice}`);
}

function comesFromConfig(path: string, old: Manifest): boolean {
  // Release 1 stored no exercise beside its cases, so such a copy gets the plain one.
  if (path === EXERCISE_PATH) return path in old.files;
  return path === ASSIGNMENT_PATH || path.startsWith(CASES_FOLDER) || path.startsWith(PUBLIC_FOLDER);
}

/** Students do not have the configuration, and an update by one of them must not change what the tests are worth. */
function leaveConfigured(contents: HandoutFiles, { suite, action }: HandoutOptions, old: Manifest): void {
  for (const path of [...contents.keys()]) if (comesFromConfig(path, old)) contents.delete(path);
  if (action === undefined || !actionTakesConfig(suite)) return;
  if (!(PUBLIC_CONFIG_PATH in old.files)) {
    throw new UsageError("This handout was written with --config. To add the workflow, give that --config again.");
  }
  contents.set(WORKFLOW_PATH, workflowFor(action, true));
}

async function plan(
  root: string,
  binding: Binding,
  paths: string[],
  was: Hashes | undefined,
  now: Hashes,
): Promise<Change[]> {
  try {
    const graded = (await gradedFiles(root, binding)).map(({ path }) => path);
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

function apply({ path, action }: Change, root: string, backup: string, contents: HandoutFiles): void {
  if (action === "replaced") {
    writeAtomically(join(root, backup, ".gitignore"), "*\n");
    writeAtomically(join(root, backup, path), readFileSync(join(root, path)));
  }
  if (action === "removed") remove(root, path);
  else if (action !== "kept") writeAtomically(join(root, path), contents.get(path) ?? "");
}

/** With its folder, if that is left empty. */
function remove(root: string, path: string): void {
  rmSync(join(root, path));
  const folder = dirname(join(root, path));
  if (readdirSync(folder).length === 0) rmdirSync(folder);
}

function freeBackup(root: string): string {
  let number = 1;
  while (existsSync(join(root, BACKUPS, String(number)))) number++;
  return `${BACKUPS}/${number}`;
}
