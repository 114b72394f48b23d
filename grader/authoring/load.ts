// Makes an exercise from an instructor's folder. A mistake in that folder is a `UsageError` with the file and the line.

import { join, posix } from "node:path";
import { callBindings } from "../calls/bindings.js";
import { CallExplainer } from "../calls/explainer.js";
import { MistakeNamer } from "../calls/mistakes.js";
import type { Outline, TaskOutline } from "../calls/outline.js";
import { callRules } from "../calls/rules.js";
import { STORED_CALLS } from "../calls/stored.js";
import { UsageError } from "../common/errors.js";
import { sha256 } from "../common/hash.js";
import { nearest, suggest } from "../common/text.js";
import { NEVER_ENDS, readExamples, submissionOf } from "../exercise/examples.js";
import { bindingOf, type Examples, type Exercise, type WrongExample } from "../exercise/exercise.js";
import type { Task } from "../exercise/task.js";
import { readTranslations } from "../exercise/translations.js";
import { addOwnTexts } from "../messages/catalogue.js";
import type { Runners } from "../runners/runners.js";
import { DEFINITION_FILE, type DefinitionFile, packedDefinition, readDefinition } from "./definition-file.js";
import { readReference, readSources } from "./folder.js";
import { Reference } from "./reference.js";
import { Solution } from "./solution.js";
import { storeCalls, type TaskToStore } from "./store.js";
import { AuthoredTask } from "./task.js";

const DEFAULT_STEPS = 5_000_000;

export async function loadAuthored(folder: string, runners: Runners): Promise<Exercise> {
  const definition = await readDefinition(folder);
  const outline = outlineOf(folder, definition);
  adoptTranslations(folder, definition);
  const bindings = callBindings(outline);
  const submission = await readReference(folder, definition, bindings[0].source);
  const reference = new Reference(folder, submission, new Solution(submission, bindings[0].setup, runners));
  const examples = examplesOf(folder, definition, outline, submission);

  const tasks = outline.tasks.map((task) => new AuthoredTask(definition, task, callRules(task), reference));
  for (const task of tasks) await task.prepare();
  if (tasks.every(({ checks }) => checks.every(({ points }) => points === 0))) {
    throw definition.errorAt(["tasks"], "Every check is worth 0 points. Give at least one of them some.");
  }

  const teaching = examples.wrong
    .filter(({ mistake }) => mistake !== NEVER_ENDS)
    .map((example) => {
      const { setup } = bindingOf({ bindings }, example.submission);
      return { ...example, setup, solution: new Solution(example.submission, setup, runners) };
    });
  const subjectOf = (id: string): string => outline.tasks.find((task) => task.id === id)?.class ?? id;
  // The tasks of one class share its code, and so its mistakes.
  const wrongExamplesOf = ({ id, rules }: AuthoredTask): TaskToStore["examples"] =>
    teaching
      .filter(({ task }) => subjectOf(task) === subjectOf(id))
      .map(({ mistake, submission, setup, solution }) => ({
        mistake,
        behaviour: (task, cases) => solution.observe(task, rules, cases),
        run: (order) => runners.runAside(submission, setup, order),
      }));
  const toStore = (task: Task, at: number): TaskToStore => ({
    task: task as TaskToStore["task"],
    authored: tasks[at],
    examples: wrongExamplesOf(tasks[at]),
  });

  return {
    id: outline.id,
    title: outline.title,
    folder,
    bindings,
    handout: { kind: STORED_CALLS.id, store: (shown) => storeCalls(outline, shown.map(toStore)) },
    packed: { [DEFINITION_FILE]: packedDefinition(definition) },
    vocabulary: {},
    fixtures: { schema: "call-fixture" },
    fingerprint: sha256(JSON.stringify([definition.script, outline, examples])),
    examples: async () => examples,
    tasks: tasks.map((task) => {
      const namer = new MistakeNamer(task.outline, task.rules, wrongExamplesOf(task));
      const explaining = {
        outline,
        task: task.outline,
        rules: task.rules,
        namer,
        smallerCases: task.smallerCases.bind(task),
      };
      return Object.assign(task, { explainer: () => new CallExplainer(explaining) });
    }),
  };
}

/** A translation goes by its English, so one whose English has since changed would never be shown. */
function adoptTranslations(folder: string, { value: { title, tasks, mistakes = {} } }: DefinitionFile): void {
  const titles = Object.values(tasks).flatMap(({ checks }) => Object.values(checks).map((check) => check.title));
  const texts = [title, ...titles, ...Object.values(mistakes)];
  for (const [locale, { value, errorAt }] of readTranslations(folder)) {
    const unused = Object.keys(value).find((english) => !texts.includes(english));
    if (unused !== undefined) {
      const guess = nearest(unused, texts);
      const advice = guess ? `Did you mean "${guess}"?` : "Write it exactly as it stands there, or remove it.";
      throw errorAt([unused], `exercise.ts has no such title or mistake. ${advice}`);
    }
    addOwnTexts(locale, value);
  }
}

function outlineOf(folder: string, definition: DefinitionFile): Outline {
  const { id, title, tasks, mistakes = {} } = definition.value;
  const outlines = Object.entries(tasks).map(
    ([name, { checks: _, steps = DEFAULT_STEPS, ...settings }]): TaskOutline => ({
      id: name,
      ...settings,
      steps,
      returnsNothing: [],
    }),
  );
  return { id, title, ...readSources(folder, definition), tasks: outlines, mistakes };
}

function examplesOf(
  folder: string,
  definition: DefinitionFile,
  outline: Outline,
  reference: Examples["reference"],
): Examples {
  const { typescript, java } = outline;
  const place = join(folder, "fixtures", "examples");
  const fileNames = { typescript: typescript.stubs.path, ...(java && { java: posix.basename(java.stubs.path) }) };
  const { right, wrong } = readExamples(
    place,
    outline.tasks.map(({ id }) => id),
    fileNames,
  );
  requireSentences(place, wrong, definition);

  const skeleton = submissionOf("The skeleton", typescript.stubs.text, typescript.stubs.path);
  const inJava = java ? [submissionOf("The Java skeleton", java.stubs.text, posix.basename(java.stubs.path))] : [];
  return {
    idle: [skeleton, ...inJava],
    right: [reference, ...right],
    wrong,
    reference,
    toMutate: [reference],
    tasksAreIndependent: false,
  };
}

function requireSentences(
  folder: string,
  wrong: WrongExample[],
  { value: { mistakes = {} }, errorAt }: DefinitionFile,
): void {
  const ids = Object.keys(mistakes);
  const unexplained = wrong.find(({ mistake }) => mistake !== NEVER_ENDS && !ids.includes(mistake));
  if (unexplained) {
    const advice = ids.some((id) => !wrong.some(({ mistake }) => mistake === id))
      ? ` ${suggest(unexplained.mistake, ids)}`
      : "";
    throw new UsageError(
      `${join(folder, unexplained.submission.id)}:1: The mistake "${unexplained.mistake}" has no sentence. Add one under "mistakes" in exercise.ts.${advice}`,
    );
  }
  const unshown = ids.find((id) => !wrong.some(({ mistake }) => mistake === id));
  if (unshown !== undefined) {
    throw errorAt(
      ["mistakes", unshown],
      `No example shows this mistake, so nobody could be told it. Add ${join(folder, `TASK.${unshown}.ts`)}, or remove this.`,
    );
  }
}
