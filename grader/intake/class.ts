// Recognises what a class's folder or ZIP is, and lists who is in it.

import { existsSync, realpathSync } from "node:fs";
import { join, sep } from "node:path";
import { fileProblem, GraderError, UsageError } from "../common/errors.js";
import type { Attention } from "../contracts/result.js";
import { inTurn, worded } from "../messages/index.js";
import type { Worded } from "../messages/message.js";
import { readArchive } from "./archives.js";
import type { Entry, IsKnown, Layout, Reader } from "./entry.js";
import type { FileItem, FolderItem, Item } from "./item.js";
import { readBlackboard } from "./lms/blackboard.js";
import { readBrightspace } from "./lms/brightspace.js";
import { readCanvas } from "./lms/canvas.js";
import { readGradescope } from "./lms/gradescope.js";
import { readMoodle } from "./lms/moodle.js";
import { isArchive } from "./open.js";
import { givenItem } from "./paths.js";
import type { SourceRules } from "./source.js";
import { isExpectedName } from "./submission.js";
import { isIgnored, isSystemError, LIMITS, Refusal } from "./tree.js";
import type { LegacyNames } from "./zip/directory.js";

/** The folder that marks the output of a batch, which is never a student's entry. */
export const STATE_FOLDER = ".tiltgrade";

const READERS: [Layout, Reader][] = [
  ["gradescope", readGradescope],
  ["moodle", readMoodle],
  ["blackboard", readBlackboard],
  ["brightspace", readBrightspace],
  ["canvas", readCanvas],
];
const MAX_WRAPPERS = 3;
const LEFT_BY_WINDOWS = /^(thumbs\.db|desktop\.ini)$/i;
/** What GitHub Classroom and Classroom 50 call the folder of clones. */
const CLONES = /[-_]submissions(_\d[\dT_]*)?$/;

const MAY_BE_THE_CLASS =
  "It is the only entry, and was graded as one student's. If it holds the whole class, give its path to batch.";

export interface ClassList {
  layout: Layout;
  entries: Entry[];
  /** What was guessed about the class as a whole. */
  attention?: Attention[];
}

export interface ListOptions {
  /** How the exercise's work is known. */
  sources: SourceRules[];
  /** Real paths that are no entries, though they may lie among them: the roster, the folder for results. */
  except?: string[];
  isKnown?: IsKnown;
  /** Of names that are not UTF-8. Without it, it is guessed. */
  encoding?: string;
}

export async function listClass(path: string, options: ListOptions): Promise<ClassList> {
  const given = givenItem(path);
  try {
    if (given.kind === "file" && !(await isArchive(given))) {
      throw new UsageError(`${path} is neither a folder nor a ZIP. For one submission, use "tiltgrade grade".`);
    }
    const attention: Attention[] = [];
    const names: LegacyNames = { encoding: options.encoding, onGuess: (notice) => attention.push(notice) };
    const root = given.kind === "file" ? await openExport(given, names) : given;
    const list = await recognise(root, options, names);
    if (list.entries.length > 0) return { ...list, attention };
    throw new UsageError(`${path} is empty. Give an LMS's export, or a folder with one entry for each student.`);
  } catch (error) {
    if (error instanceof Refusal) throw new UsageError(`${error.message} Download it again, or unpack it first.`);
    throw isSystemError(error) ? new UsageError(`Cannot read ${path}: ${fileProblem(error)}. Check the path.`) : error;
  }
}

/** Damage to the export itself is no student's fault. */
async function openExport(file: FileItem, legacyNames: LegacyNames): Promise<FolderItem> {
  const damaged = (said: Worded): Error => new GraderError(inTurn([said, worded("intake.download-again")]));
  return readArchive(file, { budget: { used: 0, most: LIMITS.classEntries }, damaged, legacyNames });
}

/** An export is looked for inside wrapping folders too. So is a plain class, where the wrapper cannot be a student. */
async function recognise(
  root: FolderItem,
  { sources, except = [], isKnown = () => false }: ListOptions,
  names: LegacyNames,
): Promise<ClassList> {
  let plain = itemsIn(root, except);
  let items: Item[] | undefined = plain;
  let doubt: string | undefined;
  for (let depth = 0; items && depth <= MAX_WRAPPERS; depth++) {
    for (const [layout, read] of READERS) {
      const found = await read(items, isKnown, sources);
      if (found) return { layout, entries: [...found.entries, ...found.others.map(plainEntry)] };
    }
    const inside: Item[] | undefined = items.length === 1 ? await unwrap(items[0], except, names) : undefined;
    const isWrapper = root.path === undefined || CLONES.test(items[0]?.name);
    if (inside?.length && items === plain && !inside.some((item) => isPartOfProject(item, sources))) {
      if (isWrapper) plain = inside;
      else if (inside.length > 1) doubt = MAY_BE_THE_CLASS;
    }
    items = inside;
  }
  return { layout: "folder", entries: plain.map((item) => ({ ...plainEntry(item), doubt })) };
}

/** What cannot be opened is no export, and gets its row and its reason like any other entry. */
async function unwrap(item: Item, except: string[], names: LegacyNames): Promise<Item[] | undefined> {
  try {
    if (item.kind === "folder") return itemsIn(item, except);
    return item.kind === "file" && !item.packed && (await isArchive(item))
      ? itemsIn(await openExport(item, names), [])
      : undefined;
  } catch (error) {
    if (error instanceof Refusal || error instanceof GraderError || isSystemError(error)) return undefined;
    throw error;
  }
}

function itemsIn(folder: FolderItem, except: string[]): Item[] {
  const real = folder.path && realpathSync.native(folder.path);
  const isOurs = (item: Item): boolean => real !== undefined && holdsOnly(item, join(real, item.name), except);
  const isScores = ({ name }: Item): boolean => name === "scores.csv" && CLONES.test(folder.name);
  return folder
    .items()
    .filter((item) => !isIgnored(item.name) && !LEFT_BY_WINDOWS.test(item.name) && !isScores(item) && !isOurs(item));
}

/** Whether the item is one of the paths, the results of an earlier batch, or a folder with nothing else in it. */
function holdsOnly(item: Item, path: string, except: string[]): boolean {
  if (except.includes(path)) return true;
  if (item.kind !== "folder") return false;
  if (existsSync(join(path, STATE_FOLDER)) && existsSync(join(path, "results.json"))) return !hasWork(item);
  const leadsToOne = except.some((each) => each.startsWith(path + sep));
  return leadsToOne && item.items().every((inner) => holdsOnly(inner, join(path, inner.name), except));
}

/** A student may have run a batch in their own folder. */
function hasWork(folder: FolderItem): boolean {
  return folder
    .items()
    .some(({ name }) => !isIgnored(name) && !/^(submissions|return(\.zip)?|results\.json|.*\.(html|csv))$/.test(name));
}

function isPartOfProject({ name }: Item, sources: SourceRules[]): boolean {
  return isExpectedName(name, sources) || ["src", "package.json"].includes(name);
}

function plainEntry(item: Item): Entry {
  const stem = item.kind === "file" ? item.name.replace(/(\.tar)?\.\w{1,5}$/i, "") : item.name;
  return {
    id: item.name,
    keys: [...new Set([item.name, stem])],
    layout: "folder",
    attempts: [{ label: item.name, work: item }],
  };
}
