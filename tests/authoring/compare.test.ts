import fc from "fast-check";
import { expect, test } from "vitest";
import { sameValue } from "../../grader/calls/compare.js";
import { encode } from "../../grader/calls/typescript/encode.js";

const SEEDED = { seed: 13, numRuns: 200 };

test("a JSON value leaves the sandbox as it is, and equals only itself", () => {
  const holds = (a, b) => {
    const [left, right] = [a, b].map((value) => JSON.parse(JSON.stringify(value)));
    expect(sameValue(left, JSON.parse(encode(left)))).toBe(true);
    if (sameValue(left, right)) expect(right).toEqual(left);
  };
  fc.assert(fc.property(fc.jsonValue(), fc.jsonValue({ maxDepth: 1 }), holds), SEEDED);
});

test("in any order, a list equals its permutations, and not one with another count of an item", () => {
  const lists = fc
    .array(fc.nat(3), { minLength: 1 })
    .chain((list) => fc.tuple(fc.constant(list), fc.shuffledSubarray(list, { minLength: list.length })));
  const holds = ([list, shuffled]) => {
    expect(sameValue(list, shuffled, { anyOrder: true })).toBe(true);
    expect(sameValue(list, shuffled.with(0, shuffled[0] + 1), { anyOrder: true })).toBe(false);
  };
  fc.assert(fc.property(lists, holds), SEEDED);
});

test("with a tolerance, an item gives way to one that has no other partner", () => {
  expect(sameValue([1.5, 0.5], [1, 2], { anyOrder: true, tolerance: 0.5 })).toBe(true);
  expect(sameValue([0.5, 0.5], [1, 2], { anyOrder: true, tolerance: 0.5 })).toBe(false);
});

test("only the deep kind of any order looks into inner lists", () => {
  expect([true, "deep"].map((anyOrder) => sameValue([[1, 2], [3]], [[3], [2, 1]], { anyOrder }))).toEqual([
    false,
    true,
  ]);
});

test("what JSON cannot hold never passes for what it could be mistaken for", () => {
  const loop = [];
  loop.push(loop);
  const written = [Number.NaN, [undefined], new Map(), new Date(0), loop].map((value) => JSON.parse(encode(value)));
  const lookalikes = [null, [null], {}, "1970-01-01T00:00:00.000Z", []];
  expect(written.filter((value, index) => sameValue(lookalikes[index], value))).toEqual([]);
});
