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

/** The files that could be the work, best first. Why a file could not be read is added to `problems`. */
export async function findCandidates(tree: Tree, languages: SourceRules[], problems: string[]): Promise<Candidate[]> {
  const sources = (await tree.list()).sort(compareText).flatMap((path) => {
    const rules = languages.find((language) => language.isSource(path));
    return rules ? [{ path, rules }] : [];
  });
  const named = await readAll(
    tree,
    sources.filter(({ path, rules }) => stemOf(path).includes(rules.stem)),
    problems,
  );
  if (named.some(holdsTasks)) return rank(named.filter(holdsTasks));

  // A file of the usual name may only pass the tasks on from its helpers, or be too broken to recognise.
  const usual = named.filter(({ file, rules }) => stemOf(file.path) === rules.stem);
  return rank(usual.length > 0 ? usual : (await readAll(tree, sources, problems)).filter(holdsTasks));
}

function holdsTasks({ file, rules }: Candidate): boolean {
  return rules.holdsTasks(file.text);
}

async function readAll(
  tree: Tree,
  sources: { path: string; rules: SourceRules }[],
  problems: string[],
): Promise<Candidate[]> {
  const found: Candidate[] = [];
  for (const { path, rules } of sources.slice(0, MAX_FILES_READ)) {
    const file = await readSource(tree, path).catch((error: unknown) => {
      // One file that is too large or damaged should not stop the search.
      if (!(error instanceof Refusal)) throw error;
      problems.push(error.message);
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
      rules.otherVersion?.(text) !== undefined,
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
