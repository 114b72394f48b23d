import { expect, test } from "vitest";
import { Budget } from "../../grader/runners/typescript/budget.js";
import { CALL_STEPS, CALLS_BEGUN, FIRST_RECORD } from "../../grader/runners/typescript/guest/log.js";

test("a tick that falls before the first call has begun stops nothing, and that call has its whole budget", () => {
  const log = new Float64Array(FIRST_RECORD);
  const budget = new Budget(() => log, false);
  budget.beginSet();
  expect(budget.tick()).toBe(false);

  log[CALL_STEPS] = 30_000;
  log[CALLS_BEGUN] = 1;
  expect([1, 2, 3, 4].map(() => budget.tick())).toEqual([false, false, false, true]);
});
