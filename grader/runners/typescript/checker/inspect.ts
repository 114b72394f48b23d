// Warnings come from a program that holds one submission, so they never depend on who else is in the class.
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { posix } from "node:path";
import type { ts as Syntax } from "ts-morph";
import { packagePath } from "../../../common/package.js";
import type { Warning } from "../../../common/submission.js";
import type { FileText, Loaded, Screened, Setup } from "../../protocol.js";
import { ts } from "./compiler.js";
import { findStubs } from "./stubs.js";

const ROOT = "/submission";
const USUAL = "/kit/usual.d.ts";
/** Typed arrays and `Intl` are two thirds of the library, and few solutions touch them. */
const MAY_USE_RARE = /(Int|Uint|Float)\d|Buffer|DataView|Atomics|Intl|[lL]ocale|globalThis|\\u/;

const OPTIONS: Syntax.CompilerOptions = {
  strict: true,
  target: ts.ScriptTarget.ES2022,
  noLib: true,
  types: [],
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  allowImportingTsExtensions: true,
  allowJs: true,
  useDefineForClassFields: false,
  skipLibCheck: true,
  noEmit: true,
};

const library: { usual: string; rare: string } = JSON.parse(readFileSync(packagePath("dist", "library.json"), "utf8"));
let rare: Syntax.SourceFile | undefined;
const usual = parse(USUAL, library.usual);
/** The given files of the last request, which are nearly always those of the next. */
let parsed: { key: string; files: Syntax.SourceFile[] } | undefined;

/** Finds the stubs and the type errors. It sees only these files, in memory. */
export function inspect(files: FileText[], setup: Setup): Loaded {
  const own = files.map(({ path, text }) => parse(posix.join(ROOT, path), text));
  const roots = [
    ...([...files, ...setup.given].some(({ text }) => MAY_USE_RARE.test(text)) ? [rareLibrary()] : []),
    ...own,
  ];
  const program = programOf(roots, posix.dirname(own[0].fileName), setup);
  const warnings = files.flatMap(({ path }, index) =>
    /\.m?ts$/.test(path) ? typeErrors(program, own[index], path) : [],
  );
  return { type: "loaded", stubs: findStubs(own[0], setup.subjects), warnings };
}

/** Checks many submissions in one program, only to learn which have no error. None can guess another's name. */
export function screen(files: FileText[], setup: Setup): Screened {
  const own = files.map(({ path, text }) => {
    const file = path.endsWith(".ts") && !MAY_USE_RARE.test(text) && parse(`${ROOT}/${randomUUID()}.ts`, text);
    return file && keepsToItself(file) ? file : undefined;
  });
  const program = programOf(
    own.filter((file) => file !== undefined),
    ROOT,
    setup,
  );
  const isClean = (file: Syntax.SourceFile): boolean => typeErrors(program, file, "").length === 0;
  return {
    type: "screened",
    stubs: own.map((file) => (file && isClean(file) ? findStubs(file, setup.subjects) : null)),
  };
}

/** A script declares globals, and a `declare global` or `declare module` adds to what others see. */
function keepsToItself(file: Syntax.SourceFile): boolean {
  const reachesOut = (node: Syntax.Node): boolean =>
    ts.isModuleDeclaration(node) || ts.isNamespaceExportDeclaration(node) || ts.forEachChild(node, reachesOut) === true;
  return ts.isExternalModule(file) && !/<reference|\.\.\//.test(file.text) && !reachesOut(file);
}

/** The given files stand in this folder. */
function programOf(roots: Syntax.SourceFile[], folder: string, { given }: Setup): Syntax.Program {
  const key = JSON.stringify(given);
  if (parsed?.key !== key) parsed = { key, files: given.map(({ path, text }) => parse(`/kit/${path}`, text)) };
  const standIns = given
    .filter(({ isInternal }) => !isInternal)
    .map(({ path, text }) => {
      const from = `from "/kit/${path}";`;
      const exports = `export * ${from}${/\bexport default\b/.test(text) ? ` export { default } ${from}` : ""}`;
      return parse(posix.join(folder, path), path.endsWith(".json") ? text : exports);
    });
  const names = [USUAL, ...roots.map(({ fileName }) => fileName)];
  return ts.createProgram(names, OPTIONS, hostOf([...roots, ...standIns, usual, ...parsed.files]));
}

function rareLibrary(): Syntax.SourceFile {
  rare ??= parse("/kit/rare.d.ts", library.rare);
  return rare;
}

function typeErrors(program: Syntax.Program, file: Syntax.SourceFile, path: string): Warning[] {
  // The runner reports a syntax error, and the type errors that follow from one are noise.
  if (program.getSourceFile(file.fileName) !== file || program.getSyntacticDiagnostics(file).length > 0) return [];
  return program.getSemanticDiagnostics(file).map(({ messageText, start = 0 }) => ({
    kind: "type-error",
    message: ts.flattenDiagnosticMessageText(messageText, " ").replaceAll(`${ROOT}/`, "").replaceAll('"/kit/', '"./'),
    file: path,
    line: file.getLineAndCharacterOfPosition(start).line + 1,
  }));
}

function parse(path: string, text: string): Syntax.SourceFile {
  return ts.createSourceFile(path, text, {
    languageVersion: ts.ScriptTarget.ES2022,
    jsDocParsingMode: ts.JSDocParsingMode.ParseForTypeErrors,
  });
}

/** Of two files with one name, the later counts. */
function hostOf(files: Syntax.SourceFile[]): Syntax.CompilerHost {
  const byName = new Map(files.map((file) => [file.fileName, file]));
  return {
    getSourceFile: (name) => byName.get(name),
    fileExists: (name) => byName.has(name),
    readFile: () => undefined,
    writeFile: () => undefined,
    getDefaultLibFileName: () => USUAL,
    getCurrentDirectory: () => "/",
    getCanonicalFileName: (name) => name,
    useCaseSensitiveFileNames: () => true,
    getNewLine: () => "\n",
  };
}
