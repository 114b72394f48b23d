// 2048, made from what a handout stores. Nothing that this imports may hold a solution.
import type { Binding } from "../../../grader/exercise/exercise.js";
import type { StoredKind } from "../../../grader/exercise/stored.js";
import type { TaskLogic } from "../../../grader/exercise/task.js";
import { type AnsweredCase, type Case, type Outcome, TASK_IDS, type TaskId } from "../cases/case.js";
import { isFair } from "../cases/fair.js";
import { questionOf } from "../cases/history.js";
import { rulesOf } from "../cases/rules.js";
import { BoardExplainer } from "../diagnosis/explain.js";
import type { Changes } from "../variants/changes.js";
import { VariantExplainer } from "../variants/explainer.js";
import { type AnswerTable, lookUp } from "./answer-table.js";

export const KIND = "2048";

/** As `schemas/handout-boards.schema.json` describes it. */
export interface Stored2048 {
  /** By task. */
  tables: Record<string, AnswerTable | undefined>;
  /** Under a variant: what it changes, and the ordinary answers, by which code that follows those rules is known. */
  variant?: { changes: Changes; ordinary: Stored2048["tables"] };
}

export function stored2048(bindings: (data: Stored2048) => Binding[]): StoredKind<Stored2048> {
  return {
    id: KIND,
    schemas: { data: "handout-boards", case: "board-case" },
    bindings,
    task(data, id, cases) {
      const task = TASK_IDS.find((each) => each === id);
      return task && restoreTask(task, data, cases as AnsweredCase[]);
    },
  };
}

function restoreTask(id: TaskId, { tables, variant }: Stored2048, cases: AnsweredCase[]): TaskLogic<Case, Outcome> {
  const winningTile = variant?.changes.winningTile;
  const keyOf = (question: Case): string => JSON.stringify(questionOf(question));
  let known: Map<string, Outcome[]> | undefined;
  const answerTo = (question: Case): Outcome[] | undefined => {
    known ??= new Map(cases.map((answered) => [keyOf(answered), answered.expected]));
    const expected = lookUp(tables[id] ?? {}, question) ?? known.get(keyOf(question));
    // A changed board can make an event impossible, and a runner must not be sent that.
    return expected && (question.events === undefined || isFair(id, { ...question, expected }, winningTile))
      ? expected
      : undefined;
  };
  return {
    id,
    rules: rulesOf(id, winningTile),
    answer: async (questions) => questions.map(answerTo),
    explainer: () =>
      variant
        ? new VariantExplainer(id, variant.changes, (question) => lookUp(variant.ordinary[id] ?? {}, question)?.[0])
        : new BoardExplainer(id),
  };
}
