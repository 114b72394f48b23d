import { fileProblem, GraderError } from "../common/errors.js";
import type { CodeSubmission, EmptySubmission, Submission, Warning } from "../contracts/submission.js";
import { plainMessage } from "../messages/clean.js";
import { asValue, type Code, coded, inTurn, listOf, worded } from "../messages/index.js";
import type { Value, Worded } from "../messages/message.js";
import { type Candidate, findCandidates, mayBeTheKits } from "./choose.js";
import { isJava } from "./java.js";
import { readSource, type SourceRules } from "./source.js";
import { isSystemError, LIMITS, Refusal, type Tree } from "./tree.js";
import { isJavaScript, isTypeScript } from "./typescript.js";

const MAX_NAMED = 5;
const MAX_MESSAGE = 1000;
/** What to add when no work was found, by the kind of file that is there instead. */
const ADVICE: [RegExp, Code][] = [
  [/\.(rar|7z|gz|bz2|xz|zst)$/i, "intake.other-archive"],
  [/\.class$/i, "intake.compiled-classes"],
];

/** Finds the work in a tree, or takes the file at `entry` for it. What cannot be graded comes back with the reason. */
export async function readSubmission(
  id: string,
  tree: Tree,
  sources: SourceRules[],
  entry?: string,
): Promise<Submission> {
  try {
    const unread: Worded[] = [];
    const [chosen, ...others] =
      entry === undefined ? await findCandidates(tree, sources, unread) : await named(tree, sources, entry);
    const distinct = new Map([...(tree.problems ?? []), ...unread].map((problem) => [problem.message, problem]));
    const problems = [...distinct.values()].slice(0, MAX_NAMED);
    if (chosen === undefined) {
      if (problems.length > 0) throw new Refusal(inTurn(problems));
      throw new Refusal(nothingFound(entry === undefined ? await tree.list() : [entry], sources));
    }
    const submission = await gather(id, tree, chosen, others);
    const warnings = problems.map((problem) => ({ kind: "unread-file", ...plainMessage(problem, MAX_MESSAGE) }));
    if (entry === undefined && mayBeTheKits(chosen.file.path)) {
      const said = worded("intake.unusual-folder", { path: chosen.file.path });
      warnings.push({ kind: "unusual-folder", ...plainMessage(said, MAX_MESSAGE) });
    }
    return { ...submission, warnings: [...submission.warnings, ...warnings] };
  } catch (error) {
    return failedSubmission(id, error);
  }
}

/** A refusal scores 0. A file that the grader may not read, or a damaged download, gives no score at all. */
export function failedSubmission(id: string, error: unknown): EmptySubmission {
  if (error instanceof Refusal) return emptySubmission(id, error.said);
  if (!(error instanceof GraderError) && !isSystemError(error)) throw error;
  const problem = error instanceof GraderError ? asValue(error.said) : `${fileProblem(error)}.`;
  return { ...emptySubmission(id, worded("intake.unreadable", { problem })), graderError: true };
}

export function emptySubmission(id: string, why: Worded): EmptySubmission {
  const { message, code, values } = plainMessage(why, MAX_MESSAGE);
  return { id, language: "unknown", reason: message, reasonCode: code === undefined ? undefined : { code, values } };
}

export function isSourceName(name: string): boolean {
  return isTypeScript(name) || isJava(name) || isJavaScript(name);
}

/** Whether a file of this name usually holds the tasks. */
export function isExpectedName(name: string, sources: SourceRules[]): boolean {
  return sources.some((language) => language.isSource(name) && name.toLowerCase().startsWith(`${language.stem}.`));
}

async function named(tree: Tree, sources: SourceRules[], path: string): Promise<Candidate[]> {
  const rules = sources.find((language) => language.isSource(path));
  const file = rules && (await readSource(tree, path));
  return rules && file ? [{ file, rules }] : [];
}

async function gather(
  id: string,
  tree: Tree,
  { file, rules }: Candidate,
  others: Candidate[],
): Promise<CodeSubmission> {
  const version = rules.otherVersion?.(file);
  if (version) throw new Refusal(version);
  const files = [file, ...(await rules.helpers(file, tree))];
  if (files.length > LIMITS.sourceFiles)
    throw new Refusal(worded("intake.too-many-sources", { most: LIMITS.sourceFiles }));
  if (files.reduce((sum, { text }) => sum + text.length, 0) > LIMITS.totalSourceBytes) {
    throw new Refusal(worded("intake.sources-too-large", { mebibytes: LIMITS.totalSourceBytes / 1024 ** 2 }));
  }

  const passedOver = others
    .map((other) => other.file)
    .filter((other) => !files.some(({ text }) => text === other.text));
  const said = worded("intake.other-candidates", {
    path: file.path,
    others: listed(passedOver.map(({ path }) => path)),
  });
  const warnings: Warning[] =
    passedOver.length > 0 ? [{ kind: "other-candidates", ...plainMessage(said, MAX_MESSAGE), file: file.path }] : [];
  return { id, language: rules.language, binding: await rules.bindingFor?.(file, tree), files, warnings };
}

function nothingFound(paths: string[], sources: SourceRules[]): Worded {
  if (paths.length === 0) return worded("intake.no-files");
  const [, advice] = ADVICE.find(([name]) => paths.some((path) => name.test(path))) ?? [];
  const wanted = listOf(
    [...new Set(sources.flatMap(({ fileName, isUnlisted }) => (isUnlisted ? [] : fileName)))],
    "or",
  );
  return inTurn([
    worded("intake.not-found", { wanted, found: listed(paths.toSorted()) }),
    ...(advice ? [worded(advice)] : []),
  ]);
}

function listed(paths: string[]): Value {
  const first = paths.slice(0, MAX_NAMED);
  return paths.length > MAX_NAMED ? coded("list.and-more", { first, count: paths.length - MAX_NAMED }) : first;
}
