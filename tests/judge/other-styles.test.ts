// Wrong solutions in styles unlike the examples'. Each file holds one task, and is named for its mistake (model-labelled).

import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { expected } from "../../exercises/2048/suite/answer.js";
import { examples2048 } from "../../exercises/2048/suite/examples.js";
import { judgeTask } from "../../grader/judge/judge.js";
import { Runners } from "../../grader/runners/runners.js";
import { ROOT } from "../support/cli.js";
import { SETUP } from "../support/exercise.js";
import { findSmaller } from "./fewest-tiles.js";
import { namesIn, problemsIn, runInProcess, SUITE, taskIn } from "./in-process.js";

const runners = new Runners(1);
afterAll(() => runners.close());

const { wrong } = examples2048(join(ROOT, "tests", "data", "wrong-solutions"));

test.each(wrong)(
  "$submission.id gets that name and no other, on the fewest tiles",
  async ({ submission, task, mistake }) => {
    const [result] = await runners.use(submission, SETUP, (run) => judgeTask(taskIn(SUITE, task), { run }), {
      inspect: false,
    });
    const [first, ...later] = namesIn(result);
    expect(first).toBe(mistake);
    expect(later.filter((name) => name !== "none")).toEqual([]);
    expect(await findSmaller(task, problemsIn(result)[0], runInProcess(submission.files[0].text))).toBeUndefined();
  },
);

test("the search does find a smaller board where there is one", async () => {
  const [{ submission, task }] = wrong.filter(({ mistake }) => mistake === "merges-twice");
  const board = [
    [2, 0, 0, 0],
    [2, 0, 0, 0],
    [4, 0, 0, 0],
    [0, 0, 0, 8],
  ];
  const question = { board, startScore: 0, sides: ["NORTH" as const] };
  const [right] = expected(task, question);
  const failure = { ...question, expected: right, actual: { ...right, board } };
  expect(await findSmaller(task, failure, runInProcess(submission.files[0].text))).toBeDefined();
});
