import { expect, test } from "vitest";
import { fieldsOf, findFault, sameRows } from "../../exercises/2048/cases/compare.js";

const BOARD = [
  [2, 0],
  [0, 0],
];
const OTHER = {
  board: [
    [0, 2],
    [0, 0],
  ],
  answer: false,
  gained: 4,
  changed: false,
  perspective: "EAST",
};
const RIGHT = {
  tilt: { board: BOARD, gained: 0, changed: true, perspective: "NORTH" },
  maxTileExists: { board: BOARD, answer: true, perspective: "NORTH" },
};

test.each(Object.entries(RIGHT))("every field of %s is compared", (task, right) => {
  for (const field of Object.keys(right)) {
    const outcomes = [{ ...right, [field]: OTHER[field] }];
    expect(findFault([right], { outcomes }, fieldsOf(task))).toMatchObject({ kind: "wrong", field });
  }
});

test("a wrong answer hides what else a predicate did, but a changed board does not hide its answer", () => {
  const right = RIGHT.maxTileExists;
  const outcomes = [{ ...right, answer: false, board: OTHER.board }];
  expect(findFault([right], { outcomes }, ["board"])).toBeUndefined();
  expect(findFault([right], { outcomes }, ["answer"])).toMatchObject({ field: "answer" });
});

test("a board with a row or a column more is another board", () => {
  expect([[...BOARD, [0, 0]], BOARD.map((values) => [...values, 0])].map((rows) => sameRows(BOARD, rows))).toEqual([
    false,
    false,
  ]);
});
