// Fills a handout's tables of answers. It asks only the tasks that it is given, so it follows a changed reference too.
import { isDeepStrictEqual } from "node:util";
import type { HandoutRules } from "../../../grader/exercise/stored.js";
import type { Task as EngineTask } from "../../../grader/exercise/task.js";
import type { AnsweredCase, Case, Outcome } from "../cases/case.js";
import { allLines, type Line, linesOf, range, tilesOf, withLine } from "../cases/geometry.js";
import { boardBefore } from "../cases/history.js";
import { type AnswerTable, lookUp, textOf } from "./answer-table.js";
import { KIND, type Stored2048 } from "./stored.js";

type Task = EngineTask<Case, Outcome>;

/** Every tile of a game, and the odd ones with which a diagnosis makes a board on which no two are equal. */
const VALUES = [0, ...range(16).flatMap((power) => [2 << power, 6 << power])];

export const HANDOUT_2048: HandoutRules = {
  kind: KIND,
  async store(tasks): Promise<Stored2048> {
    const tables: Stored2048["tables"] = {};
    for (const task of tasks as Task[]) tables[task.id] = await tableOf(task);
    return { tables };
  },
};

/** Empty if the rules are such that no table gives the answers of the public cases. Failures are then shown as they are. */
export async function tableOf(task: Task): Promise<AnswerTable> {
  const cases = task.checks.flatMap((check) => check.cases);
  const table = task.id === "tilt" ? await tiltTable(task, cases) : await predicateTable(task);
  const isRight = (answered: AnsweredCase): boolean =>
    isDeepStrictEqual(lookUp(table, answered) ?? answered.expected, answered.expected);
  return cases.every(isRight) ? table : {};
}

async function tiltTable(task: Task, cases: AnsweredCase[]): Promise<AnswerTable> {
  const asked = cases.flatMap((answered) =>
    answered.sides.flatMap((side, call) => linesOf(boardBefore(answered, call), side)),
  );
  const lines = [...new Map([...smallLines(), ...asked].map((line) => [textOf(line), line])).values()];
  const answers = await task.answer(
    lines.map((line) => ({ board: withLine(line, 0, "NORTH", line.length), startScore: 0, sides: ["NORTH"] })),
  );
  const entries = lines.flatMap((line, at) =>
    (answers[at] ?? []).map(({ board, gained }) => [textOf(line), `${textOf(linesOf(board, "NORTH")[0])} ${gained}`]),
  );
  return { lines: Object.fromEntries(entries) };
}

/** The lines that shrinking ends on: any of small tiles on the usual board, and those with few tiles on a larger one. */
function smallLines(): Line[] {
  const short = [2, 3, 4].flatMap((size) => allLines([0, 2, 4, 8, 16, 32], size));
  const long = [5, 6, 7, 8].flatMap((size) => allLines([0, 2, 4], size).filter((line) => tilesOf(line).length <= 3));
  return [...short, ...long];
}

/** Each two values are asked about side by side, above two others that equal neither. */
async function predicateTable(task: Task): Promise<AnswerTable> {
  const pairs = allLines(VALUES, 2);
  const answers = await task.answer(
    pairs.map((pair) => ({
      board: [pair, [2, 4, 8, 16].filter((value) => !pair.includes(value)).slice(0, 2)],
      startScore: 0,
      sides: [],
    })),
  );
  const yes = pairs.filter((_, at) => answers[at]?.[0].answer === true);
  const alone = VALUES.filter((value) => yes.filter(([first]) => first === value).length === VALUES.length);
  const together = yes.filter((pair) => !pair.some((value) => alone.includes(value)));
  return { values: VALUES, pieces: [...alone.map(String), ...together.map(textOf)] };
}
