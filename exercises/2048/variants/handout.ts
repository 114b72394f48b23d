// A variant's handout: the ordinary one, with its own assignment, stubs and answers, and its own rules for the game.

import { packagePath } from "../../../grader/common/package.js";
import type { HandoutRules } from "../../../grader/exercise/stored.js";
import type { Task as EngineTask } from "../../../grader/exercise/task.js";
import { decodeText } from "../../../grader/files/decode.js";
import type { Case, Outcome, TaskId } from "../cases/case.js";
import { HANDOUT_2048, tableOf } from "../handout/store.js";
import type { Stored2048 } from "../handout/stored.js";
import { answer, expected } from "../suite/answer.js";
import { assignmentOf } from "./assignment.js";
import { callsOf, caseOf } from "./claims.js";
import type { Variant } from "./variant.js";

type Task = EngineTask<Case, Outcome>;

const ASSIGNMENT = "README.md";
/** These state the ordinary rules in another language. */
const TRANSLATED_ASSIGNMENT = /^README\.[\w-]+\.md$/;

export function handoutOf(variant: Variant): HandoutRules {
  const { changes, reference, stubs } = variant;
  return {
    kind: HANDOUT_2048.kind,
    skeleton: packagePath("skeleton"),
    async store(tasks): Promise<Stored2048> {
      const ordinary: Stored2048["tables"] = {};
      for (const task of tasks as Task[]) {
        if (changes.tasks.some((id) => id === task.id)) ordinary[task.id] = await tableOf(underOrdinaryRules(task));
      }
      return { ...((await HANDOUT_2048.store(tasks)) as Stored2048), variant: { changes, ordinary } };
    },
    async rewrite(files) {
      const assignment = decodeText(Buffer.from(files.get(ASSIGNMENT) ?? "")).replaceAll("\r\n", "\n");
      files.set(ASSIGNMENT, assignmentOf(assignment, variant));
      for (const path of files.keys()) if (TRANSLATED_ASSIGNMENT.test(path)) files.delete(path);
      files.set("src/model.ts", stubs);
      files.set("src/game/rules/rules.json", `${JSON.stringify(await reference.gameRules(), undefined, 2)}\n`);
    },
  };
}

/** The task with the ordinary answer to each call of its cases. */
function underOrdinaryRules(task: Task): Task {
  const id = task.id as TaskId;
  return {
    ...task,
    answer: async (cases) => cases.map((question) => expected(id, question)),
    checks: task.checks.map((check) => ({
      ...check,
      cases: check.cases.flatMap((answered) => callsOf(id, answered).map((call) => answer(id, caseOf(call)))),
    })),
  };
}
