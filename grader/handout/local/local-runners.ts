// The grader's runners, but for its type check, which needs a compiler that a handout lacks. The handout's own is asked.
import { execFile } from "node:child_process";
import fs from "node:fs";
import module from "node:module";
import path from "node:path";
import url from "node:url";
import type { Run } from "../../contracts/run.js";
import type { CodeSubmission, SourceFile, Warning } from "../../contracts/submission.js";
import type { SourceRules } from "../../intake/source.js";
import { findDefinition } from "../../judge/diagnosis/definition.js";
import { cleanWarnings } from "../../runners/observations.js";
import type { Setup, Subject } from "../../runners/protocol.js";
import { type Inspection, Runners, type UseOptions } from "../../runners/runners.js";
import { codeLines } from "../../source/masking.js";

/** The grader's settings. The project's own would also check the tests, which takes several times as long. */
const TSC_OPTIONS = `--ignoreConfig --noEmit --pretty false --strict --target es2022 --lib es2023
  --module esnext --moduleResolution bundler --allowImportingTsExtensions --allowJs --useDefineForClassFields false
  --skipLibCheck --singleThreaded`.split(/\s+/);
/** The numbers from 1000 to 1999 are syntax errors, which the runner reports in plainer words. */
const TYPE_ERROR = /^(.+)\((\d+),\d+\): error TS(?!1\d{3}:)\d+: (.*(?:\n +.*)*)/gm;
/** From a function's first line, with its comments and strings blanked out. */
const ONLY_THROWS = /^.*\{\s*throw new Error\([_\s]*\);?\s*\}/;

export class LocalRunners extends Runners {
  /** Each task is graded by itself, and the compiler is asked only for the first. */
  private readonly typeErrors = new WeakMap<CodeSubmission, Promise<Warning[]>>();

  /** How untouched stubs are known. A runner is started before the exercise is read, so this comes later. */
  source?: SourceRules;

  constructor(private readonly root: string) {
    super(1, { brief: true });
  }

  override async use<T>(
    submission: CodeSubmission,
    setup: Setup,
    work: (run: Run) => Promise<T>,
    options?: UseOptions,
  ): Promise<[T, Inspection]> {
    const { files } = submission;
    const isUntouched = this.source?.isUntouched(files[0].text);
    // The compiler would read an edited given file, and find errors that the grader does not.
    const isEdited = submission.warnings.some(({ code }) => code === "handout.edited-source");
    const typeErrors =
      this.typeErrors.get(submission) ??
      (isUntouched || isEdited ? Promise.resolve([]) : findTypeErrors(this.root, files));
    this.typeErrors.set(submission, typeErrors);
    const [value, { warnings }] = await super.use(submission, setup, work, { ...options, inspect: false });
    const stubs = setup.subjects.filter((subject) => isUntouched || isStub(subject, files[0])).map(({ task }) => task);
    return [value, { stubs, warnings: cleanWarnings([...warnings, ...(await typeErrors)]) }];
  }
}

/** Reading Node's types is most of the compiler's work, and code that has no error without them has none with them. */
async function findTypeErrors(root: string, files: SourceFile[]): Promise<Warning[]> {
  const isClean =
    !files.some(({ text }) => /\bconsole\./.test(text)) && (await askCompiler(root, files, "")).length === 0;
  return isClean ? [] : askCompiler(root, files, "node");
}

/** None if the compiler cannot be run: they are only warnings. */
async function askCompiler(root: string, files: SourceFile[], types: string): Promise<Warning[]> {
  const args = [...TSC_OPTIONS, "--types", types, files[0].path];
  const printed = await findCompiler(root)
    .then(
      (compiler) =>
        new Promise<string>((resolve) =>
          execFile(compiler, args, { cwd: root, timeout: 60_000 }, (_, stdout) => resolve(stdout)),
        ),
    )
    .catch(() => "");
  return [...printed.replaceAll("\r", "").matchAll(TYPE_ERROR)]
    .map(([, file, line, text]) => ({
      kind: "type-error",
      message: text.replace(/\n +/g, " "),
      file,
      line: Number(line),
    }))
    .filter(({ file }) => files.some((each) => each.path === file));
}

/** The native program, as the package's own `tsc` finds it. To start that script would take four times as long as the check. */
async function findCompiler(root: string): Promise<string> {
  const typescript = module.createRequire(path.join(root, "package.json")).resolve("typescript/package.json");
  const finder = url.pathToFileURL(path.join(typescript, "..", "lib", "getExePath.js"));
  return (await import(finder.href)).default({ fs, module, path, url });
}

/** Whether the body of a task's function or method is still the one line that throws its TODO. */
function isStub({ function: name, method = name }: Subject, file: SourceFile): boolean {
  const line = method && findDefinition(method, [file])?.line;
  if (!line) return false;
  const code = codeLines(file.text).slice(line - 1);
  const length = ONLY_THROWS.exec(code.join("\n"))?.[0].split("\n").length ?? 0;
  return file.text
    .split("\n")
    .slice(line - 1, line - 1 + length)
    .some((text) => text.includes("TODO"));
}
