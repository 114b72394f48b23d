// Runs cases where a debugger can see them. No breakpoint works inside the sandbox, so its driver is run in Node instead.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createContext, Script } from "node:vm";
import { packagePath } from "../../common/package.js";
import type { Case } from "../../exercise/case.js";
import { FIRST_RECORD } from "../../runners/typescript/guest/log.js";
import type { CompiledFile } from "../../runners/typescript/program.js";
import { asFactory, TopLevel } from "../../runners/typescript/top-level.js";
import type { StudentCopy } from "./student-copy.js";

/** What a driver's script exports, as `runners/typescript/driver.ts` describes it. */
interface Guest {
  prepare(cases: string | ArrayBuffer): void;
  define(factory: unknown, links: string, progress: ArrayBuffer): void;
  start(subject: string, log: ArrayBuffer, trace: number): void;
  runSet(index: number): void;
}

/** There is no limit on time, and nothing is judged: that has been done in the sandbox. */
export async function stepThrough(copy: StudentCopy, task: string, cases: Case[]): Promise<void> {
  const { root, driver, binding } = copy;
  const submission = await copy.submission();
  if (submission.language === "unknown") return;
  const { program } = await copy.compile(submission);
  const topLevel = new TopLevel(program);
  const filename = packagePath("dist", driver.script);
  const script = new Script(readFileSync(filename, "utf8"), { filename });
  const encoded = driver.encode([cases]);
  const calls = cases.reduce((sum, question) => sum + driver.countCalls(question), 0);
  const subject = JSON.stringify(binding.setup.subjects.find((each) => each.task === task));

  for (let isLoaded = false; !isLoaded; ) {
    const context = createContext({});
    const guest: Guest = script.runInContext(context);
    const progress = new Float64Array(2).fill(-1);
    context.console = console;
    guest.prepare(typeof encoded === "string" ? encoded : new Float64Array(encoded).buffer);
    for (const [index, file] of program.files.entries()) {
      const factory = debuggable(file, index, root, submission.files[index]?.text).runInContext(context);
      guest.define(factory, JSON.stringify(file.links), progress.buffer);
    }
    try {
      guest.start(subject, new Float64Array(FIRST_RECORD + driver.recordLength * calls).buffer, 0);
      isLoaded = true;
      guest.runSet(0);
    } catch (thrown) {
      // As in the sandbox, a statement outside the tasks that throws is left out.
      if (isLoaded || !topLevel.leaveOut(progress, { kind: "other", message: String(thrown) })) return;
    }
  }
}

function debuggable({ path, code, map }: CompiledFile, index: number, root: string, text?: string): Script {
  const factory = asFactory(code, index);
  if (!map) return new Script(factory);
  const filename = join(root, path);
  const sourceMap = { ...JSON.parse(map), sources: [pathToFileURL(filename).href], sourcesContent: [text] };
  const url = `data:application/json;base64,${Buffer.from(JSON.stringify(sourceMap)).toString("base64")}`;
  // In parts, or a tool would take this line for the source map of the file that it stands in.
  return new Script([factory, "\n//# ", "sourceMappingURL=", url].join(""), { filename });
}
