// Which file of a submission is the work.

import { posix } from "node:path";
import { compareText } from "../common/text.js";
import type { SourceFile } from "../contracts/submission.js";
import type { Worded } from "../messages/message.js";
import { readSource, type SourceRules } from "./source.js";
import { Refusal, type Tree } from "./tree.js";

/** Folders that come with a copy of the kit, or that tools make. What is in them counts only if there is nothing else. */
const NOT_OWN_WORK = /(^|\/)(reference|fixtures|examples|tests?|dist|build|out|target)\//i;
const FROM_THE_KIT = /(^|\/)(reference|fixtures|examples)\//i;
const MAX_FILES_READ = 500;

interface Source {
  path: string;
  rules: SourceRules;
}

export interface Candidate {
  file: SourceFile;
  rules: SourceRules;
}

/** The files that could be the work, best first. Why a file could not be read is added to `problems`. */
export async function findCandidates(tree: Tree, languages: SourceRules[], problems: Worded[]): Promise<Candidate[]> {
  const usual = languages.filter((rules) => !rules.oftenGenerated);
  const found = await search(tree, usual, problems);
  // A source that could not be read may be the work, and its compiled form may be out of date.
  if (found.some(isOwnWork) || problems.length > 0) return found;

  // Nothing is there but the skeleton or the kit's files, so JavaScript may be the work after all.
  const rest = languages.filter((rules) => rules.oftenGenerated);
  const isAlone = found.length === 0;
  const scripts = (await search(tree, rest, isAlone ? problems : [])).filter(
    (each) => (hasUsualName(each) || definesTasks(each)) && (isAlone || isOwnWork(each)),
  );
  return [...scripts, ...found];
}

function isOwnWork({ file, rules }: Candidate): boolean {
  return !NOT_OWN_WORK.test(file.path) && !rules.isUntouched(file.text);
}

async function search(tree: Tree, languages: SourceRules[], problems: Worded[]): Promise<Candidate[]> {
  const sources = (await tree.list()).sort(compareText).flatMap((path) => {
    const rules = languages.find((language) => language.isSource(path));
    return rules ? [{ path, rules }] : [];
  });
  const isNamed = ({ path, rules }: Source): boolean => stemOf(path).includes(rules.stem);
  const named = await readAll(tree, sources.filter(isNamed), problems);
  const found: Candidate[] = [];
  for (const each of named) if (holdsTasks(each) || (await passesTasksOn(each, tree))) found.push(each);
  const own = found.filter(({ file }) => !NOT_OWN_WORK.test(file.path));
  if (own.some(isOwnWork)) return rank(found);

  // The work may have another name, or be too broken to recognise. Neither the skeleton nor the reference may hide it.
  const broken = own.length > 0 ? [] : named.filter((each) => hasUsualName(each) && !found.includes(each));
  const hasRival = found.length + broken.length > 0;
  const unnamed = sources.filter((source) => !isNamed(source));
  const renamed = (await readAll(tree, unnamed, hasRival ? [] : problems)).filter(hasRival ? definesTasks : holdsTasks);
  return rank([...found, ...renamed, ...broken], broken);
}

/** Whether it lies where a copy of the kit has its solutions. */
export function mayBeTheKits(path: string): boolean {
  return FROM_THE_KIT.test(path);
}

function holdsTasks({ file, rules }: Candidate): boolean {
  return rules.holdsTasks(file.text);
}

function definesTasks({ file, rules }: Candidate): boolean {
  return rules.definesTasks(file.text);
}

/** That of a second copy counts: `deque (1).ts`. */
function hasUsualName({ file, rules }: Candidate): boolean {
  return stemOf(file.path).replace(/[\s\d()_-]+$/, "") === rules.stem;
}

/** Work that is split over several files starts from the one with the usual name, though that may define nothing. */
async function passesTasksOn(candidate: Candidate, tree: Tree): Promise<boolean> {
  if (!hasUsualName(candidate)) return false;
  const { file, rules } = candidate;
  try {
    return (await rules.helpers(file, tree)).some(({ text }) => rules.holdsTasks(text));
  } catch (error) {
    // If this file is chosen, the refusal comes again and is its reason.
    if (error instanceof Refusal) return true;
    throw error;
  }
}

async function readAll(tree: Tree, sources: Source[], problems: Worded[]): Promise<Candidate[]> {
  const found: Candidate[] = [];
  for (const { path, rules } of sources.slice(0, MAX_FILES_READ)) {
    const file = await readSource(tree, path).catch((error: unknown) => {
      // One file that is too large or damaged should not stop the search.
      if (!(error instanceof Refusal)) throw error;
      problems.push(error.said);
    });
    if (file) found.push({ file, rules });
  }
  return found;
}

function rank(candidates: Candidate[], broken: Candidate[] = []): Candidate[] {
  const demerits = ({ file: { path, text }, rules }: Candidate): number[] =>
    [
      NOT_OWN_WORK.test(path),
      broken.some(({ file }) => file.path === path),
      rules.isUntouched(text),
      rules.otherVersion?.({ path, text }) !== undefined,
      rules.isUnfinished?.(text) ?? false,
      stemOf(path) !== rules.stem,
      posix.basename(posix.dirname(path)) !== rules.folder,
      path.split("/").length,
    ].map(Number);
  return candidates
    .map((candidate) => ({ candidate, marks: demerits(candidate) }))
    .sort((a, b) => a.marks.map((mark, index) => mark - b.marks[index]).find((difference) => difference !== 0) ?? 0)
    .map(({ candidate }) => candidate);
}

function stemOf(path: string): string {
  return posix.parse(path).name.toLowerCase();
}
