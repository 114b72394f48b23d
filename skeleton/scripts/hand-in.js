// Writes hand-in.zip, which holds exactly what is graded: src/model.ts and the helper files that it imports.
import { createWriteStream, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { fileURLToPath } from "node:url";
import { ZipFile } from "yazl";
import { readWork } from "../tests/support/grader.js";

const root = fileURLToPath(new URL("..", import.meta.url));
const target = join(root, "hand-in.zip");

/** @param {string[]} paths */
async function writeZip(paths) {
  const zip = new ZipFile();
  for (const path of paths) zip.addBuffer(readFileSync(join(root, path)), path);
  zip.end();
  // An earlier ZIP stays whole until the new one is.
  const draft = `${target}.tmp`;
  try {
    await pipeline(zip.outputStream, createWriteStream(draft));
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}

try {
  const work = await readWork(root);
  const paths = work.files.map(({ path }) => path);
  if (paths.length === 0) throw new Error(work.fatal?.message);
  await writeZip(paths);
  console.log(`Wrote ${target}, which holds:\n${paths.map((path) => `  ${path}`).join("\n")}`);
  for (const surprise of work.surprises) console.log(`Warning: ${surprise}`);
  console.log("Upload that file. After any change to your code, run this again.");
} catch (error) {
  console.error(`hand-in.zip was not written. ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
