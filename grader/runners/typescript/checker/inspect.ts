// Warnings come from a program that holds one submission, so they never depend on who else is in the class.
import { posix } from "node:path";
import type { SourceFile } from "typescript/ast";
import { flattenDiagnosticMessage, type Program } from "typescript/async";
import type { Warning } from "../../../contracts/submission.js";
import type { FileText, Loaded, Screened, Setup } from "../../protocol.js";
import { programOf, withSyntax } from "./compiler.js";
import { findStubs } from "./stubs.js";

/** Two folders of the compiler's files, which are all in memory. */
const SUBMISSION = "/submission";
const GIVEN = "/given";

/** Finds the stubs and the type errors of one submission. */
export async function inspect(files: FileText[], setup: Setup): Promise<Loaded> {
  const names = files.map(({ path }) => posix.join(SUBMISSION, path.replaceAll("\\", "/")));
  const own = new Map(names.map((name, index) => [name, files[index].text]));
  const given = givenFiles(posix.dirname(names[0]), setup);
  const program = await programOf(new Map([...own, ...given]), names);
  const checks = files.map(({ path }, index) =>
    /\.m?ts$/.test(path) && !given.has(names[index]) ? typeErrors(program, names[index], path) : [],
  );
  const [stubs, ...warnings] = await Promise.all([
    withSyntax(names[0], files[0].text, (file) => findStubs(file, setup.subjects)),
    ...checks,
  ]);
  return { type: "loaded", stubs, warnings: warnings.flat() };
}

/** Checks many submissions in one program, only to learn which have no error. None can guess another's name. */
export async function screen(files: FileText[], setup: Setup): Promise<Screened> {
  const names = files.map(() => `${SUBMISSION}/${crypto.randomUUID()}.ts`);
  const own = new Map(files.flatMap(({ path, text }, index) => (path.endsWith(".ts") ? [[names[index], text]] : [])));
  const programOfOwn = (): Promise<Program> =>
    programOf(new Map([...own, ...givenFiles(SUBMISSION, setup)]), [...own.keys()]);

  const ofAll = await programOfOwn();
  const parsed = await Promise.all([...own.keys()].map((name) => ofAll.getSourceFile(name)));
  const stubs = new Map<string, string[]>();
  for (const file of parsed) if (file && keepsToItself(file)) stubs.set(file.fileName, findStubs(file, setup.subjects));
  for (const name of own.keys()) if (!stubs.has(name)) own.delete(name);
  const program = own.size === parsed.length ? ofAll : await programOfOwn();

  const ifClean = async (name: string): Promise<string[] | null> => {
    const found = stubs.get(name);
    return found && (await typeErrors(program, name, "")).length === 0 ? found : null;
  };
  return { type: "screened", stubs: await Promise.all(names.map(ifClean)) };
}

/**
 * Whether a file means the same among others as alone, and they as without it. A script declares globals,
 * `declare global` and `declare module` add to what others see, and a path can depend on the folder that a file is in.
 */
function keepsToItself({ externalModuleIndicator, moduleAugmentations, imports, text }: SourceFile): boolean {
  const isNameAlone = (specifier: string): boolean => /^['"`](\.\/[\w-][\w.-]*|\w[\w:/]*)['"`]$/.test(specifier);
  return (
    Boolean(externalModuleIndicator) &&
    moduleAugmentations.length === 0 &&
    !/<reference/i.test(text) &&
    imports.every((specifier) => isNameAlone(specifier.getText()))
  );
}

/** The given files, and in `folder` a stand-in for each that a submission may import, in place of any copy of its own. */
function givenFiles(folder: string, { given }: Setup): Map<string, string> {
  const files = new Map<string, string>();
  for (const { path, text, isInternal } of given) {
    const from = `from "${GIVEN}/${path}";`;
    const exports = `export * ${from}${/\bexport default\b/.test(text) ? ` export { default } ${from}` : ""}`;
    files.set(`${GIVEN}/${path}`, text);
    if (!isInternal) files.set(posix.join(folder, path), path.endsWith(".json") ? text : exports);
  }
  return files;
}

async function typeErrors(program: Program, name: string, path: string): Promise<Warning[]> {
  // The runner reports a syntax error, and the type errors that follow from one are noise.
  if ((await program.getSyntacticDiagnostics(name)).length > 0) return [];
  return (await program.getSemanticDiagnostics(name)).map((found) => ({
    kind: "type-error",
    message: flattenDiagnosticMessage(found, " ").replaceAll(`${SUBMISSION}/`, "").replaceAll(`"${GIVEN}/`, '"./'),
    file: path,
    line: (found.startPosition?.line ?? 0) + 1,
  }));
}
