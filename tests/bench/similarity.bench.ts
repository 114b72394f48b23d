import { readFileSync } from "node:fs";
import { join } from "node:path";
import { distinctSources } from "./classes.js";
import { type Row, scratch, seconds, sized, timedBatch, times } from "./harness.js";

const OPERATORS = ["+", "-", "*", "%", "&", "^"];

/** Renamed copies would be compared only once, so each gets a function that no other has. */
function ownFunction(index: number) {
  const terms = [...index.toString(6).padStart(8, "0")].map((digit) => `${OPERATORS[Number(digit)]} n`);
  return `export function own(n: number): number {\n  return ${index} ${terms.join(" ")};\n}\n`;
}

export async function measure(): Promise<Row[]> {
  const sources = distinctSources(sized(2500)).map((text, index) => text + ownFunction(index));
  const folder = scratch(Object.fromEntries(sources.map((text, index) => [`student-${index}/model.ts`, text])));
  const plain = await timedBatch(folder);
  const compared = await timedBatch(folder, ["--similarity"]);
  if (!readFileSync(join(compared.out, "similarity.html"), "utf8").includes(`Similarity of ${sources.length} `))
    throw new Error("Not every submission was compared.");

  const extra = Math.max(0, compared.ms - plain.ms);
  return [
    {
      work: `Similarity of ${sources.length} submissions`,
      measured: `${seconds(extra)} more than grading's ${seconds(plain.ms)}: ${times(extra / plain.ms)} the time, ${Math.round(compared.peakMb)} MB`,
      target: "1x or less, within 1 GB",
      met: extra <= plain.ms && compared.peakMb < 1024,
    },
  ];
}
