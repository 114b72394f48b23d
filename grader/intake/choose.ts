// Which file of a submission is the work.
import { posix } from "node:path";
import type { SourceFile } from "../common/submission.js";
import { compareText } from "../common/text.js";
import { readSource, type SourceRules } from "./source.js";
import { Refusal, type Tree } from "./tree.js";

/** Folders that come with a copy of the kit, or that tools make. What is in them counts only if there is nothing else. */
const NOT_OWN_WORK = /(^|\/)(reference|fixtures|examples|tests?|dist|build|out|target)\//i;
const MAX_FILES_READ = 500;

export interface Candidate {
  file: SourceFile;
  rules: SourceRules;
}

/** The files that could be the work, best first. */
export async function findCandidates(tree: Tree, languages: SourceRules[]): Promise<Candidate[]> {
  const sources = (await tree.list()).sort(compareText).flatMap((path) => {
    const rules = languages.find((language) => language.isSource(path));
    return rules ? [{ path, rules }] : [];
  });
  const named = await readAll(
    tree,
    sources.filter(({ path, rules }) => stemOf(path).includes(rules.stem)),
  );
  if (named.some(holdsTasks)) return rank(named.filter(holdsTasks));

  // A file of the usual name may only pass the tasks on from its helpers, or be too broken to recognise.
  const usual = named.filter(({ file, rules }) => stemOf(file.path) === rules.stem);
  return rank(usual.length > 0 ? usual : (await readAll(tree, sources)).filter(holdsTasks));
}

function holdsTasks({ file, rules }: Candidate): boolean {
  return rules.holdsTasks(file.text);
}

async function readAll(tree: Tree, sources: { path: string; rules: SourceRules }[]): Promise<Candidate[]> {
  const found: Candidate[] = [];
  for (const { path, rules } of sources.slice(0, MAX_FILES_READ)) {
    const file = await readSource(tree, path).catch((error: unknown) => {
      // A large file that is not the work by its name should not stop the search for the one that is.
      if (!(error instanceof Refusal) || stemOf(path) === rules.stem) throw error;
    });
    if (file) found.push({ file, rules });
  }
  return found;
}

function rank(candidates: Candidate[]): Candidate[] {
  const demerits = ({ file: { path, text }, rules }: Candidate): number[] =>
    [
      NOT_OWN_WORK.test(path),
      rules.isUntouched(text),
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
