import { findImports, importCandidates, isKitImport, isRelative, kitModuleNamed } from "../../common/imports.js";
import type { SourceError } from "../../common/result.js";
import type { Warning } from "../../common/submission.js";
import type { FileText } from "../protocol.js";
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

export async function compile(files: FileText[]): Promise<Compilation> {
  const compilation: Compilation = { program: { files: [], problems: [] }, warnings: [] };
  for (const file of files) {
    const { code, map } = await compileFile(file, file === files[0], compilation);
    const links = linksOf(file, files, compilation.program.problems);
    compilation.program.files.push({ path: file.path, code, map, links });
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

function linksOf(file: FileText, files: FileText[], problems: SourceError[]): CompiledFile["links"] {
  const links = new Map<string, Link>();
  for (const { specifier, line } of findImports(file.text)) {
    if (links.has(specifier)) continue;
    const refuse = (): Link => ({
      problem: problems.push({ message: explainImport(specifier), file: file.path, line }) - 1,
    });
    links.set(specifier, resolve(specifier, file.path, files) ?? refuse());
  }
  return [...links];
}

function resolve(specifier: string, importer: string, files: FileText[]): Link | undefined {
  const node = NODE_MODULE_NAMES.find((name) => name === specifier.replace(/^node:/, ""));
  if (node) return { node };
  const kit = isRelative(specifier) ? kitModuleNamed(specifier) : undefined;
  if (kit && isKitImport(specifier, importer, files[0].path)) return { kit };
  for (const candidate of importCandidates(specifier, importer)) {
    const file = files.findIndex(({ path }) => path === candidate);
    if (file !== -1) return { file };
  }
  // A helper may import `./model` from a file that a browser or an LMS has since renamed.
  if (isRelative(specifier) && /(^|\/)model(\.[jt]s)?$/i.test(specifier)) return { file: 0 };
  return kit === undefined ? undefined : { kit };
}

function explainImport(specifier: string): string {
  return isRelative(specifier)
    ? `"${specifier}" is imported, but no such file was handed in. Check its name and letter case, and hand it in too.`
    : `The import of "${specifier}" is not allowed. A solution may import ./board, ./tile, ./side, its own helper files, and nothing that reaches outside the program.`;
}
