// The submissions to a variant whose grades are known beforehand. The ordinary solution is the wrong one.
import { join } from "node:path";
import { readExamples, submissionOf } from "../../../grader/exercise/examples.js";
import type { Examples, WrongExample } from "../../../grader/exercise/exercise.js";
import { lightest } from "../../../grader/judge/shrinking/weight.js";
import { TASK_IDS } from "../cases/case.js";
import { weigh } from "../cases/size.js";
import { MODEL_FILE } from "../typescript/binding.js";
import { callsOf, caseOf, changedField } from "./claims.js";
import { ORDINARY_RULES } from "./explainer.js";
import type { Variant } from "./variant.js";

export async function examplesOf(
  { folder, tasks, changes, reference, stubs }: Variant,
  usual: Examples,
): Promise<Examples> {
  const solution = { ...usual.reference, id: `reference/${MODEL_FILE}`, files: reference.program.files };
  const own = readExamples(join(folder, "fixtures", "examples"), TASK_IDS, { typescript: MODEL_FILE });
  const ordinary = { submission: { ...usual.reference, id: "The ordinary solution" }, mistake: ORDINARY_RULES };

  const wrong: WrongExample[] = [];
  for (const task of tasks) {
    if (changes.tasks.includes(task.id)) {
      wrong.push({ ...ordinary, task: task.id });
      continue;
    }
    // No case of the suite shows a change in this task. One of many more may.
    const calls = (await task.widerCases()).flatMap((answered) => callsOf(task.id, answered));
    const untested = lightest(calls.filter((call) => changedField(task.id, call)).map(caseOf), weigh);
    if (untested) wrong.push({ ...ordinary, task: task.id, advice: task.howToAdd(untested) });
  }
  return {
    idle: usual.idle.with(0, submissionOf("The skeleton", stubs, MODEL_FILE)),
    right: [solution, ...own.right],
    wrong: [...wrong, ...own.wrong],
    reference: solution,
    toMutate: [solution],
    tasksAreIndependent: false,
  };
}
