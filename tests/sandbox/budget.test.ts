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

/** How many ticks a call gets in which `step` changes memory, the log included, before each. */
function ticksUntilStopped(step: (memory: Float64Array, tick: number) => void) {
  const memory = new Float64Array(2 ** 17).fill(1, 2 ** 15, 2 ** 16);
  const budget = new Budget(() => memory, true);
  budget.beginSet();
  memory[CALL_STEPS] = 600_000;
  memory[CALLS_BEGUN] = 1;
  for (let tick = 1; ; tick++) {
    step(memory, tick);
    if (budget.tick()) return tick;
  }
}

test.for([
  ["at once", 1, 10],
  ["every seventh tick", 7, 30],
  ["only after its own steps are used up", 100, 500],
] as const)("a call whose memory repeats %s is stopped without using up the reserve", ([, period, most]) => {
  expect(ticksUntilStopped((memory, tick) => (memory[40_000] = tick % period))).toBeLessThan(most);
});

test.for([
  ["counts", (memory, tick) => (memory[40_000] = tick)],
  ["counts in memory that was unused", (memory, tick) => (memory[100_000] = tick > 4 ? tick : 0)],
  ["runs the same loop twice", (memory, tick) => (memory[40_000] = tick < 16 ? tick % 8 : tick)],
] as const)("a call that %s has its steps and the whole reserve", ([, step]) => {
  expect(ticksUntilStopped(step)).toBe(2061);
});
