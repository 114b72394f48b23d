// What one line looks like after a wrong tilt. Each is written from the wall that it is tilted towards.
import { expect, test } from "vitest";
import { linesOf, withLine } from "../../exercises/2048/cases/geometry.js";
import { lineSymptoms } from "../../exercises/2048/diagnosis/line-symptoms.js";
import { expected } from "../../exercises/2048/suite/answer.js";

const read = (text: string) => text.split(",").map((cell) => Number(cell) || 0);

test.each([
  ["2,2,4,_", "8,_,_,_", "merges-twice"],
  ["4,2,2,_", "8,_,_,_", "merges-twice"],
  ["2,2,2,2", "8,_,_,_", "merges-twice"],
  ["2,2,4,8", "8,8,_,_", "merges-twice"],
  ["4,2,2,4", "4,8,_,_", "merges-twice merges-across-tile"],
  ["4,2,2,4", "8,4,_,_", "merges-twice merges-across-tile"],
  ["2,2,4,4", "8,4,_,_", "merges-across-tile merges-twice"],
  ["2,2,4,4,8", "8,4,8,_,_", "merges-twice"],
  ["2,4,2,_", "4,4,_,_", "merges-across-tile"],
  ["8,2,4,2", "8,4,4,_", "merges-across-tile"],
  ["2,2,2,_", "2,4,_,_", "merges-wrong-pair"],
  ["2,2,2,2", "2,4,2,_", "merges-wrong-pair misses-merge"],
  ["2,2,2,_", "4,_,2,_", "leaves-gap"],
  ["_,_,4,2", "4,_,2,_", "leaves-gap"],
  ["2,_,2,_", "2,_,2,_", "leaves-gap misses-merge"],
  ["2,2,4,4", "4,4,4,_", "misses-merge"],
  ["2,4,2,_", "8,_,_,_", "merges-across-tile"],
  ["4,2,4,2", "4,4,4,_", "merges-across-tile"],
  ["4,2,2,2", "8,2,_,_", "merges-twice"],
  ["2,2,_,_", "_,4,_,_", "leaves-gap"],
  // Tiles that vanish, appear, swap or move away fit no mistake.
  ["2,4,2,_", "4,2,_,_", ""],
  ["2,4,2,_", "8,4,_,_", ""],
  ["2,4,2,_", "4,2,2,_", ""],
  ["2,2,4,_", "4,_,_,_", ""],
  ["2,2,8,_", "8,4,_,_", ""],
  ["2,2,8,_", "4,_,_,_", ""],
  ["4,_,_,_", "2,_,_,_", ""],
  ["2,4,_,_", "4,2,_,_", ""],
  ["_,2,_,_", "2,2,_,_", ""],
  ["2,4,_,_", "2,_,4,_", ""],
  ["2,2,_,_", "_,_,4,_", ""],
  ["2,4,4,_", "2,_,_,_", ""],
  ["_,4,_,_", "_,2,_,_", ""],
  ["8,2,2,8", "8,8,4,_", ""],
])("%s that becomes %s looks like: %s", (given, actual, symptoms) => {
  const line = read(given);
  const board = withLine(line, 0, "NORTH", line.length);
  const [right] = linesOf(expected("tilt", { board, startScore: 0, sides: ["NORTH"] })[0].board, "NORTH");
  expect(lineSymptoms(line, right, read(actual)).join(" ")).toBe(symptoms);
});

test("where a variant's answer is not made of the given tiles, no merge counts as missed", () => {
  expect(lineSymptoms(read("2,2,_,_"), read("3,_,_,_"), read("2,2,_,_"))).toEqual([]);
});

test("tiles that are no powers of two can also merge twice", () => {
  expect(lineSymptoms(read("3,3,6,_"), read("6,6,_,_"), read("12,_,_,_"))).toEqual(["merges-twice"]);
});
