// The build stores the sandbox's memory with the default cases built. That may save time, and may change nothing else.
import { expect, test } from "vitest";
import { BOARD_DRIVER } from "../../exercises/2048/typescript/driver.js";
import { sha256 } from "../../grader/common/hash.js";
import { ordersOf } from "../../grader/judge/judge.js";
import { readImage } from "../../grader/runners/typescript/images.js";
import { Machine } from "../../grader/runners/typescript/machine.js";
import { DEFAULT_SEED } from "../../grader/suite/seed.js";
import { suiteOf } from "../support/exercise.js";

const { script, encode } = BOARD_DRIVER;
const casesOf = async (seed: string) =>
  (await suiteOf(undefined, seed)).tasks.flatMap(ordersOf).map(({ sets }) => encode(sets));

test("each task's default cases have an image, with the very bytes that preparing them gives", async () => {
  const machine = await Machine.create(script);
  const partsOf = (snapshot) => snapshot.map(({ offset, bytes }) => [offset, sha256(bytes)]);
  const all = await casesOf(DEFAULT_SEED);
  expect(all).toHaveLength(4);
  for (const cases of all) {
    machine.wipe();
    machine.prepare(cases);
    expect(partsOf(readImage(script, cases).snapshot)).toEqual(partsOf(machine.snapshot()));
  }
});

test("the cases of another seed have none", async () => {
  expect((await casesOf("another")).map((cases) => readImage(script, cases))).toEqual(Array(4).fill(undefined));
});
