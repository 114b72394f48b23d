import { once } from "node:events";
import { Readable } from "node:stream";
import fc from "fast-check";
import { expect, test } from "vitest";
import { onEachLine } from "../../grader/runners/lines.js";

async function linesIn(chunks: Buffer[]) {
  const stream = Readable.from(chunks);
  const lines: string[] = [];
  onEachLine(stream, (line) => lines.push(line.toString()));
  await once(stream, "end");
  return lines;
}

test("the lines are the same wherever the bytes are cut, even inside a letter", async () => {
  const line = fc.string({ unit: fc.constantFrom("a", "{", "\r", "棋", "\u2028", "😀") });
  const property = fc.asyncProperty(fc.array(line), fc.array(fc.nat(200)), async (lines, places) => {
    const bytes = Buffer.from(lines.map((text) => `${text}\n`).join(""));
    const cuts = [0, ...places.sort((a, b) => a - b)];
    expect(await linesIn(cuts.map((start, at) => bytes.subarray(start, cuts[at + 1])))).toEqual(lines);
  });
  await fc.assert(property, { seed: 18, numRuns: 200 });
});

test("a line that a dying process left unfinished is not handed over", async () => {
  expect(await linesIn([Buffer.from('{"whole":1}\n{"cut')])).toEqual(['{"whole":1}']);
});
