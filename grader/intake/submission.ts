import { fileProblem, GraderError } from "../common/errors.js";
import type { CodeSubmission, EmptySubmission, Submission, Warning } from "../common/submission.js";
import { plainLine } from "../common/text.js";
import { type Candidate, findCandidates, mayBeTheKits } from "./choose.js";
import { isJava } from "./java.js";
import { readSource, type SourceRules } from "./source.js";
import { isSystemError, LIMITS, Refusal, type Tree } from "./tree.js";
import { isJavaScript, isTypeScript } from "./typescript.js";

const MAX_NAMED = 5;
const MAX_MESSAGE = 1000;
/** What to add when no work was found, by the kind of file that is there instead. */
const ADVICE: [RegExp, string][] = [
  [/\.(rar|7z|gz|bz2|xz|zst)$/i, " Only ZIP and tar archives are opened."],
  [/\.class$/i, " Compiled classes cannot be graded: hand in the source."],
];

/** Finds the work in a tree, or takes the file at `entry` for it. What cannot be graded comes back with the reason. */
export async function readSubmission(
  id: string,
  tree: Tree,
  sources: SourceRules[],
  entry?: string,
): Promise<Submission> {
  try {
    const unread: string[] = [];
    const [chosen, ...others] =
      entry === undefined ? await findCandidates(tree, sources, unread) : await named(tree, sources, entry);
    const problems = [...new Set([...(tree.problems ?? []), ...unread])].slice(0, MAX_NAMED);
    if (chosen === undefined) {
      throw new Refusal(problems.join(" ") || nothingFound(entry === undefined ? await tree.list() : [entry], sources));
    }
    const submission = await gather(id, tree, chosen, others);
    const warnings = problems.map((problem) => ({ kind: "unread-file", message: plainLine(problem, MAX_MESSAGE) }));
    if (entry === undefined && mayBeTheKits(chosen.file.path)) {
      const message = `${chosen.file.path} was graded, though its folder usually holds the kit's own solutions.`;
      warnings.push({ kind: "unusual-folder", message: plainLine(message, MAX_MESSAGE) });
    }
    return { ...submission, warnings: [...submission.warnings, ...warnings] };
  } catch (error) {
    return failedSubmission(id, error);
  }
}

/** A refusal scores 0. A file that the grader may not read, or a damaged download, gives no score at all. */
export function failedSubmission(id: string, error: unknown): EmptySubmission {
  if (error instanceof Refusal) return { id, language: "unknown", reason: plainLine(error.message, MAX_MESSAGE) };
  if (!(error instanceof GraderError) && !isSystemError(error)) throw error;
  const problem = error instanceof GraderError ? error.message : `${fileProblem(error)}.`;
  const reason = plainLine(`The grader could not read it: ${problem}`, MAX_MESSAGE);
  return { id, language: "unknown", reason, graderError: true };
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
  const version = rules.otherVersion?.(file.text);
  if (version) throw new Refusal(`${file.path} is ${version}`);
  const files = [file, ...(await rules.helpers(file, tree))];
  if (files.length > LIMITS.sourceFiles) throw new Refusal(`It uses more than ${LIMITS.sourceFiles} source files.`);
  if (files.reduce((sum, { text }) => sum + text.length, 0) > LIMITS.totalSourceBytes) {
    throw new Refusal(`Its source files hold more than ${LIMITS.totalSourceBytes / 1024 ** 2} MiB.`);
  }

  const passedOver = others
    .map((other) => other.file)
    .filter((other) => !files.some(({ text }) => text === other.text));
  const message = `${file.path} was graded. Other files that could be the work: ${listed(passedOver.map(({ path }) => path))}.`;
  const warnings: Warning[] =
    passedOver.length > 0
      ? [{ kind: "other-candidates", message: plainLine(message, MAX_MESSAGE), file: file.path }]
      : [];
  return { id, language: rules.language, files, warnings };
}

function nothingFound(paths: string[], sources: SourceRules[]): string {
  if (paths.length === 0) return "It holds no files. (Links are not followed.)";
  const [, advice = ""] = ADVICE.find(([name]) => paths.some((path) => name.test(path))) ?? [];
  const wanted = [...new Set(sources.map(({ fileName }) => fileName))].join(" or ");
  return `No ${wanted} was found. It holds ${listed(paths.toSorted())}.${advice}`;
}

function listed(paths: string[]): string {
  const more = paths.length > MAX_NAMED ? ` and ${paths.length - MAX_NAMED} more` : "";
  return paths.slice(0, MAX_NAMED).join(", ") + more;
}
