// Makes an exercise from a variant's folder. It is the ordinary exercise, with all that rests on a rule taken from the
// folder's reference. A mistake in the folder is a `UsageError` with the file and the line.
import { join } from "node:path";
import { sha256 } from "../../../grader/common/hash.js";
import type { Exercise } from "../../../grader/exercise/exercise.js";
import type { VariantSettings } from "../../../grader/exercise/variants.js";
import type { JsonFile } from "../../../grader/files/json-file.js";
import { TASK_IDS } from "../cases/case.js";
import { WINNING_TILE } from "../cases/fair.js";
import { bindings2048, exercise2048 } from "../exercise.js";
import type { Changes } from "./changes.js";
import { changedField, claimsBrokenIn } from "./claims.js";
import { examplesOf } from "./examples.js";
import { ORDINARY_RULES } from "./explainer.js";
import { RULES_FILE, readRules, readStubs, unusedFiles } from "./folder.js";
import { handoutOf } from "./handout.js";
import { Program } from "./program.js";
import { Reference } from "./reference.js";
import { type Definition, VariantTask } from "./task.js";
import { requireKnownChecks } from "./titles.js";
import type { Variant } from "./variant.js";

const WHY_TO_LOOK =
  "the code follows the ordinary rules where this course changed them. It may come from elsewhere, or the student may have missed the change.";

export async function load(folder: string, settings: JsonFile<VariantSettings>): Promise<Exercise> {
  const ordinary = exercise2048();
  const variant = await readVariant(folder, settings, ordinary);
  const { reference, tasks, changes } = variant;
  return {
    ...ordinary,
    folder,
    title: settings.value.title ?? ordinary.title,
    tasks: tasks.map((task) => task.definition(changes)),
    bindings: bindings2048({
      winningTile: changes.winningTile,
      // The cases of the helpers hold tiles up to 1024, and follow the ordinary tilt.
      hasHelpers: !changes.tasks.includes("tilt") && changes.winningTile >= WINNING_TILE,
    }),
    fingerprint: sha256(JSON.stringify([reference.program.files, changes, settings.value.title])),
    handout: handoutOf(variant),
    notableMistakes: { [ORDINARY_RULES]: WHY_TO_LOOK },
    notices: () => noticesAbout(variant),
    examples: async () => examplesOf(variant, await ordinary.examples()),
  };
}

async function readVariant(folder: string, settings: JsonFile<VariantSettings>, ordinary: Exercise): Promise<Variant> {
  const definitions = ordinary.tasks.filter(({ id }) => TASK_IDS.some((task) => task === id)) as Definition[];
  requireKnownChecks(definitions, settings);
  const reference = new Reference(await Program.load(folder));
  const tasks: VariantTask[] = [];
  for (const definition of definitions) tasks.push(await VariantTask.of(definition, reference, settings));

  const changes: Changes = {
    winningTile: reference.winningTile,
    broken: tasks.flatMap(({ id, calls }) => claimsBrokenIn(id, calls, reference)),
    tasks: tasks.filter(({ id, calls }) => calls.some((call) => changedField(id, call))).map(({ id }) => id),
  };
  return { folder, reference, tasks, changes, rules: readRules(folder), stubs: readStubs(folder, changes.winningTile) };
}

function noticesAbout({ folder, changes, rules }: Variant): string[] {
  const isOrdinary = changes.tasks.length === 0;
  // Another winning tile needs no paragraph: the assignment names it.
  const lacksRules = !isOrdinary && rules === "" && changes.broken.length > 0;
  return [
    isOrdinary &&
      `On every case, ${join(folder, "reference", "model.ts")} still follows the ordinary rules. Change one there.`,
    lacksRules &&
      `${join(folder, RULES_FILE)} does not say what you changed, so students have only pictures. Write it there.`,
    ...unusedFiles(folder).map((path) => `${path} is not used by a variant. Move it out of that folder.`),
  ].filter((notice) => notice !== false);
}
