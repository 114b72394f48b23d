// Writes a new handout, and never over anything.
import { existsSync, lstatSync, readdirSync, rmSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { ZipFile } from "yazl";
import { codeOf, fileProblem, UsageError } from "../../common/errors.js";
import { writeAtomically } from "../../common/files.js";
import { type Contents, type HandoutOptions, handoutContents, manifestOf, renderManifest } from "./contents.js";
import { requireWritable } from "./place.js";
import { MODEL_PATH } from "./shared/graded-files.js";
import { MANIFEST_PATH } from "./shared/manifest.js";

/** So that the same handout is the same bytes. ZIP keeps local time. */
const ZIP_ENTRY = { mtime: new Date(2021, 0, 1, 12), mode: 0o100644, forceDosTimestamp: true };

export function isZipPath(path: string): boolean {
  return extname(path).toLowerCase() === ".zip" && !/[\\/]$/.test(path);
}

export async function writeHandout(path: string, options: HandoutOptions): Promise<void> {
  const contents = handoutContents(options);
  contents.set(MANIFEST_PATH, renderManifest(manifestOf(contents, options)));
  if (isZipPath(path)) await writeZip(path, contents);
  else writeFolder(path, contents);
}

async function writeZip(path: string, contents: Contents): Promise<void> {
  requireWritable(join(path, ".."));
  if (lstatSync(path, { throwIfNoEntry: false })) {
    throw new UsageError(`${path} already exists. Delete it, or give another name.`);
  }
  const folder = basename(path, extname(path)).replace(/[\\:]|^\.+/g, "-");
  const zip = new ZipFile();
  for (const [name, text] of contents) zip.addBuffer(Buffer.from(text), `${folder}/${name}`, ZIP_ENTRY);
  zip.end();
  writeAtomically(path, await buffer(zip.outputStream));
}

function writeFolder(folder: string, contents: Contents): void {
  const found = listFolder(folder);
  // A new repository holds only such things as .git, and may be filled.
  const inTheWay =
    found.find((name) => !name.startsWith(".")) ?? [...contents.keys()].find((path) => existsSync(join(folder, path)));
  if (inTheWay !== undefined) {
    const orUpdate = existsSync(join(folder, MODEL_PATH)) ? ", or add --update to refresh its given files" : "";
    throw new UsageError(
      `${folder} already holds ${inTheWay}, so nothing was written. Give a new or empty folder${orUpdate}.`,
    );
  }
  requireWritable(folder);
  try {
    for (const [path, text] of contents) writeAtomically(join(folder, path), text);
  } catch (error) {
    // Half a handout would stand in the way of the next try.
    const added = [...contents.keys()].map((path) => (found.includes(path.split("/")[0]) ? path : path.split("/")[0]));
    for (const path of new Set(added)) rmSync(join(folder, path), { recursive: true, force: true });
    throw error;
  }
}

function listFolder(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    if (codeOf(error) === "ENOENT") return [];
    const problem = existsSync(folder) && codeOf(error) === "ENOTDIR" ? "it is a file" : fileProblem(error);
    throw new UsageError(`Cannot write to ${folder}: ${problem}. Give a new folder, or a name that ends in .zip.`);
  }
}
