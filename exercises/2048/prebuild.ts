// Run once by the build. It stores the default cases, and the sandbox's memory with their boards built, so that one
// submission can be graded without that work.
import { ordersOf } from "../../grader/judge/judge.js";
import { writeImage } from "../../grader/runners/typescript/images.js";
import { Machine } from "../../grader/runners/typescript/machine.js";
import { DEFAULT_SEED } from "../../grader/suite/seed.js";
import { buildSuite } from "../../grader/suite/suite.js";
import type { Case } from "./cases/case.js";
import { exercise2048 } from "./exercise.js";
import { BOARD_DRIVER } from "./typescript/driver.js";

export async function prebuild(): Promise<void> {
  const { script, encode } = BOARD_DRIVER;
  const { tasks } = await buildSuite(exercise2048(), undefined, DEFAULT_SEED, "write");
  const machine = await Machine.create(script);
  writeImage(machine.base, script);
  for (const { sets } of tasks.flatMap(ordersOf)) {
    const cases = encode(sets as Case[][]);
    machine.wipe();
    machine.prepare(cases);
    writeImage({ ...machine.base, snapshot: machine.snapshot() }, script, cases);
  }
}
