// How a submission to an exercise of the default binding is found and called, in each language that it takes.
import { posix } from "node:path";
import type { Binding } from "../exercise/exercise.js";
import { javaSource } from "../intake/java.js";
import type { Recognition } from "../intake/source.js";
import { typescriptSources } from "../intake/typescript.js";
import type { Subject } from "../runners/protocol.js";
import { type Outline, type Sources, usesSetting } from "./outline.js";

/** The worker in `dist/` that has the driver for TypeScript. */
export const CALLS_RUNNER = "calls-runner.cjs";

export function callBindings(outline: Omit<Outline, "mistakes">): Binding[] {
  const { typescript, java, tasks } = outline;
  const subjects = tasks.map(
    (task): Subject => ({
      task: task.id,
      ...(task.class === undefined ? { function: task.id } : { class: task.class }),
      steps: task.steps,
      catches: usesSetting(task, "throws"),
      reportsArgs: usesSetting(task, "compareArgs"),
    }),
  );
  const names = [...new Set(tasks.map((task) => (task.class ?? task.id).replaceAll("$", "\\$")))].join("|");
  const setup = { driver: CALLS_RUNNER, entry: typescript.stubs.path, given: typescript.given, subjects };
  const [inTypeScript, inJavaScript] = typescriptSources({
    file: typescript.stubs.path,
    given: typescript.given.map(({ path }) => path),
    ...recognition(
      typescript,
      `\\b(class|function|const|let)\\s+(${names})\\b`,
      `^[ \\t]*export\\s+(default\\s+)?(class|function|const)\\s+(${names})\\b`,
    ),
  }).map((source) => ({ source, setup }));
  if (java === undefined) return [inTypeScript, inJavaScript];

  const declared = `\\bclass\\s+${posix.basename(java.stubs.path, ".java")}\\b`;
  const inJava: Binding = {
    source: javaSource({
      file: java.stubs.path,
      given: java.given.map(({ path }) => posix.basename(path, ".java")),
      ...recognition(java, declared, declared),
    }),
    setup: { driver: "tiltgrade.calls.CallsBinding", entry: java.class, given: java.given, subjects },
  };
  return [inTypeScript, inJava, inJavaScript];
}

function recognition({ stubs }: Sources, holds: string, defines: string): Recognition {
  const squeezed = (text: string): string => text.replace(/\s+/g, "");
  return {
    holdsTasks: (text) => new RegExp(holds).test(text),
    definesTasks: (text) => new RegExp(defines, "m").test(text),
    isUntouched: (text) => squeezed(text) === squeezed(stubs.text),
  };
}
