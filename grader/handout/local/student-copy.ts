// A student's copy of the handout, graded from the data that it holds.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileProblem } from "../../common/errors.js";
import type { Result } from "../../contracts/result.js";
import type { CodeSubmission, Submission } from "../../contracts/submission.js";
import type { Binding } from "../../exercise/exercise.js";
import type { StoredKind } from "../../exercise/stored.js";
import { decodeText } from "../../files/decode.js";
import { grade } from "../../grader.js";
import { coded, word } from "../../messages/index.js";
import type { Message } from "../../messages/message.js";
import { type Compilation, compile } from "../../runners/typescript/compile.js";
import type { Driver } from "../../runners/typescript/driver.js";
import { findImports, givenImport } from "../../source/imports.js";
import { entryPath, gradedFiles, javaStubs, localBinding } from "../graded-files.js";
import { restoreSuite, type StoredSuite } from "../restore.js";
import type { LocalRunners } from "./local-runners.js";
import { editedFiles, refusedImports } from "./warnings.js";

export class StudentCopy {
  readonly suite: StoredSuite;
  readonly binding: Binding;
  private reading?: Promise<Submission>;

  constructor(
    readonly root: string,
    kind: StoredKind,
    readonly driver: Driver,
    private readonly runners: LocalRunners,
  ) {
    this.suite = restoreSuite((path) => this.readFile(path), [kind]);
    this.binding = localBinding(this.suite.exercise);
    runners.source = this.binding.source;
  }

  /** The graded files, with warnings of what a student would otherwise learn only after handing in. */
  submission(): Promise<Submission> {
    this.reading ??= this.read();
    return this.reading;
  }

  /** Has the files read anew for the next grading. */
  forgetFiles(): void {
    this.reading = undefined;
  }

  /** The result of one task, or of all. */
  async grade(task?: string): Promise<Result> {
    const { suite, runners } = this;
    const tasks = suite.tasks.filter(({ id }) => id === (task ?? id));
    return { ...(await grade(await this.submission(), { suite: { ...suite, tasks }, runners })), course: suite.course };
  }

  compile({ files }: Pick<CodeSubmission, "files">): Promise<Compilation> {
    return compile(files, this.binding.setup, this.driver);
  }

  close(): Promise<void> {
    return this.runners.close();
  }

  /** The path of a Java file that has been worked on. Its student must not hand in the stubs of another language. */
  private javaWork(): string | undefined {
    return javaStubs(this.suite.exercise).find(({ path, source }) => {
      const bytes = this.readFile(path);
      return bytes && !source.isUntouched(decodeText(bytes));
    })?.path;
  }

  private readFile(path: string): Buffer | undefined {
    return existsSync(join(this.root, path)) ? readFileSync(join(this.root, path)) : undefined;
  }

  private async read(): Promise<Submission> {
    const { root, binding } = this;
    const id = this.suite.exercise.title;
    const nothing = (why: Message): Submission => ({
      id,
      language: "unknown",
      reason: word(why).message,
      reasonCode: why,
    });
    const files = await gradedFiles(root, binding).catch(fileProblem);
    if (typeof files === "string") return nothing(coded("handout.unreadable", { problem: files }));
    if (files.length === 0) return nothing(coded("handout.no-code", { path: entryPath(binding) }));
    const inJava = binding.source.isUntouched(files[0].text) && this.javaWork();
    if (inJava) return nothing(coded("handout.in-java", { path: inJava }));

    // Starting the compiler is slow, and most work imports only given files.
    const given = binding.setup.given.filter(({ isInternal }) => !isInternal).map(({ path }) => path);
    const importsMore = files.some(({ path, text }) =>
      findImports(text).some(({ specifier }) => !givenImport(specifier, path, files[0].path, given)),
    );
    const refused = importsMore ? refusedImports(files, (await this.compile({ files })).program) : [];
    const warnings = [...refused, ...editedFiles(root, files)];
    return { id, language: "typescript", files, warnings };
  }
}
