import { join } from "node:path";
import { zipOf } from "../course/zips.js";
import { distinctSources, plainClass } from "./classes.js";
import { medianMs, type Row, scratch, seconds, timedBatch, times } from "./harness.js";

export async function unchanged(count: number): Promise<Row> {
  const first = await plainClass(count);
  const again = await medianMs(3, async () => {
    const run = await timedBatch(first.folder, [], first.out);
    if (JSON.stringify(run.rows) !== JSON.stringify(first.rows)) throw new Error("The second run gave other results.");
    return run;
  });
  return {
    work: `The same ${count} submissions again, nothing changed`,
    measured: `${seconds(again)} against ${seconds(first.ms)}: ${times(again / first.ms)} the time`,
    target: "0.1x or less",
    met: again <= first.ms / 10,
  };
}

/** With the gradebook, so that the export's side does all of its work: the join and the upload file too. */
export async function canvasExport(count: number): Promise<Row> {
  const students = distinctSources(count).map((text, index) => ({ text, index, id: 100_000 + index }));
  const download = students.map(({ text, index, id }) => ({
    name: `student${index}_${index % 7 === 0 ? "LATE_" : ""}${id}_${7_000_000 + index}_model${index % 3 === 0 ? "-1" : ""}.ts`,
    content: text,
  }));
  const gradebook = [
    "Student,ID,SIS User ID,SIS Login ID,Section,2048 (5512)",
    "    Points Possible,,,,,100.00",
    ...students.map(({ index, id }) => `"Student, ${index}",${id},00${id},s${index},Lab 1,`),
  ];
  const given = scratch({ "submissions.zip": zipOf(download), "gradebook.csv": gradebook.join("\n") });
  const plain = await plainClass(count);
  const canvas = await timedBatch(join(given, "submissions.zip"), ["--roster", join(given, "gradebook.csv")]);
  if (pointsOf(canvas.rows) !== pointsOf(plain.rows))
    throw new Error("The export earned other points than the folder.");
  return {
    work: `A Canvas export of ${count} submissions`,
    measured: `${seconds(canvas.ms)} against ${seconds(plain.ms)} as a folder: ${times(canvas.ms / plain.ms)} the time, ${Math.round(canvas.peakMb)} MB`,
    target: "1.3x or less",
    met: canvas.ms <= 1.3 * plain.ms,
  };
}

export async function tenfold(count: number): Promise<Row> {
  const small = await plainClass(count);
  const large = await plainClass(10 * count);
  return {
    work: `${large.rows.length} submissions`,
    measured: `${seconds(large.ms)} against ${seconds(small.ms)} for ${count}: ${times(large.ms / small.ms)} the time, ${Math.round(large.peakMb)} MB`,
    target: "11x or less, within 1 GB",
    met: large.ms <= 11 * small.ms && large.peakMb < 1024,
  };
}

function pointsOf(rows) {
  return rows.reduce((sum, { score }) => sum + score, 0);
}
