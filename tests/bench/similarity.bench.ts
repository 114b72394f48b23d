import { readFileSync } from "node:fs";
import { join } from "node:path";
import { plainClass } from "./classes.js";
import { type Row, seconds, timedBatch, times } from "./harness.js";

export async function similarity(count: number): Promise<Row> {
  const plain = await plainClass(count);
  const compared = await timedBatch(plain.folder, ["--similarity"]);
  if (!readFileSync(join(compared.out, "similarity.html"), "utf8").includes(`Similarity of ${count} `))
    throw new Error("Not every submission was compared.");

  const extra = Math.max(0, compared.ms - plain.ms);
  return {
    work: `Similarity of ${count} submissions`,
    measured: `${seconds(extra)} more than grading's ${seconds(plain.ms)}: ${times(extra / plain.ms)} the time, ${Math.round(compared.peakMb)} MB`,
    target: "1x or less, within 1 GB",
    met: extra <= plain.ms && compared.peakMb < 1024,
  };
}
