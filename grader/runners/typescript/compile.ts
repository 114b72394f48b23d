import { posix } from "node:path";
import type { SourceError } from "../../contracts/result.js";
import type { Warning } from "../../contracts/submission.js";
import { worded } from "../../messages/index.js";
import type { Worded } from "../../messages/message.js";
import { findImports, givenImport, importCandidates, isRelative, moduleName } from "../../source/imports.js";
import type { FileText, Setup } from "../protocol.js";
import type { Driver } from "./driver.js";
import { BROKEN } from "./guest/log.js";
import type { Link } from "./guest/modules.js";
import { isolate, REPEATED } from "./isolate.js";
import { NODE_MODULE_NAMES } from "./node-module-names.js";
import type { CompiledFile, Program } from "./program.js";
import { explainSyntax } from "./syntax-message.js";
import { type SyntaxFault, transpile } from "./transpile.js";

export interface Compilation {
  program: Program;
  warnings: Warning[];
  /** Set when no part of the file that holds the tasks could be saved. */
  fatal?: SourceError;
}

export async function compile(
  files: FileText[],
  setup: Pick<Setup, "entry" | "given">,
  { hasGivenFiles }: Pick<Driver, "hasGivenFiles">,
): Promise<Compilation> {
  const compilation: Compilation = { program: { files: [], problems: [] }, warnings: [] };
  const { program } = compilation;
  const given = setup.given.filter(({ isInternal }) => !isInternal).map(({ path }) => path);
  const linkToGiven = (path: string): Link =>
    hasGivenFiles ? { given: path } : { file: files.length + setup.given.findIndex((file) => file.path === path) };
  const linking = { files, given, entry: setup.entry, linkToGiven, problems: program.problems };

  for (const file of files) {
    const { code, map } = await compileFile(file, file === files[0], compilation);
    program.files.push({ path: file.path, code, map, links: linksOf(file, linking) });
  }
  for (const { path, text } of hasGivenFiles ? [] : setup.given) {
    const file = { path: posix.join(posix.dirname(files[0].path), path), text };
    const { code } = await compileFile(file, false, compilation);
    // With no source map, an error inside it is shown at the student's line that called it.
    program.files.push({ path: file.path, code, map: "", links: linksOf(file, linking) });
  }
  return compilation;
}

async function compileFile(
  { path, text }: FileText,
  isEntry: boolean,
  compilation: Compilation,
): Promise<{ code: string; map: string }> {
  const whole = await transpile(text, path);
  if (whole.ok) return whole;

  const { problems } = compilation.program;
  const first = problems.length;
  const repaired = await repair({ path, text }, whole.faults, problems);
  // Even where nothing could be saved, the part that was blamed points closer to the cause than the whole file does.
  if (problems.length === first) problems.push(explainSyntax(whole.faults[0], { path, text }));
  const found = new Map(problems.slice(first).map((problem) => [`${problem.line} ${problem.message}`, problem]));
  compilation.warnings.push(...[...found.values()].map((problem) => ({ kind: "syntax-error", ...problem })));
  if (repaired) return repaired;

  if (isEntry) compilation.fatal = problems[first];
  return { code: `module.exports = ${BROKEN}(${first});`, map: "" };
}

/** Compiles what can be saved of a file, and adds what cannot to `problems`. */
async function repair(
  file: FileText,
  faults: SyntaxFault[],
  problems: SourceError[],
  mayRepeat = true,
): Promise<{ code: string; map: string } | undefined> {
  const isolated = await isolate(file, faults, problems.length);
  if (isolated === undefined) return undefined;
  problems.push(...isolated.problems);
  const result = await transpile(isolated.text, file.path);
  if (result.ok) return result;
  // A name that is declared twice comes to light only once the rest parses.
  const isWorthRepeating = mayRepeat && result.faults.some(({ text }) => REPEATED.test(text));
  return isWorthRepeating ? repair({ ...file, text: isolated.text }, result.faults, problems, false) : undefined;
}

interface Linking {
  files: FileText[];
  /** The paths of the given files that a submission may import. */
  given: string[];
  /** The usual name of the file that holds the tasks. */
  entry: string;
  linkToGiven(path: string): Link;
  problems: SourceError[];
}

function linksOf(file: FileText, linking: Linking): CompiledFile["links"] {
  const links = new Map<string, Link>();
  for (const { specifier, line } of findImports(file.text)) {
    if (links.has(specifier)) continue;
    const refuse = (): Link => ({
      problem: linking.problems.push({ ...explainImport(specifier, linking.given), file: file.path, line }) - 1,
    });
    links.set(specifier, resolve(specifier, file.path, linking) ?? refuse());
  }
  return [...links];
}

function resolve(specifier: string, importer: string, { files, given, entry, linkToGiven }: Linking): Link | undefined {
  const node = NODE_MODULE_NAMES.find((name) => name === specifier.replace(/^node:/, ""));
  if (node) return { node };
  const inPlace = givenImport(specifier, importer, files[0].path, given);
  if (inPlace) return linkToGiven(inPlace);
  for (const candidate of importCandidates(specifier, importer)) {
    const file = files.findIndex(({ path }) => path === candidate);
    if (file !== -1) return { file };
  }
  // A browser or an LMS may have renamed the file that holds the tasks, or put it in another folder.
  const isNamed = (path: string): boolean =>
    isRelative(specifier) && moduleName(posix.basename(specifier)) === moduleName(posix.basename(path));
  if (isNamed(entry)) return { file: 0 };
  const elsewhere = given.find(isNamed);
  return elsewhere === undefined ? undefined : linkToGiven(elsewhere);
}

function explainImport(specifier: string, given: string[]): Worded {
  if (isRelative(specifier)) return worded("import.not-handed-in", { specifier });
  const allowed = given.map((path) => `./${path.replace(/\.[jt]s$/, "")}`);
  return worded("import.not-allowed", { specifier, allowed, count: allowed.length });
}
