// Writes a new handout, and never over anything.

import { existsSync, lstatSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { UsageError } from "../common/errors.js";
import type { HandoutFiles } from "../exercise/stored.js";
import { writeNewFolder } from "../files/new-folder.js";
import { requireWritable } from "../files/writable.js";
import { writeAtomically } from "../files/write.js";
import { zipOf } from "../files/write-zip.js";
import { type HandoutOptions, handoutContents, manifestOf, renderManifest } from "./contents.js";
import { entryPath, localBinding } from "./graded-files.js";
import { MANIFEST_PATH } from "./manifest.js";

export function isZipPath(path: string): boolean {
  return extname(path).toLowerCase() === ".zip" && !/[\\/]$/.test(path);
}

export async function writeHandout(path: string, options: HandoutOptions): Promise<void> {
  const contents = await handoutContents(options);
  contents.set(MANIFEST_PATH, renderManifest(manifestOf(contents, options)));
  if (isZipPath(path)) await writeZip(path, contents);
  else
    writeNewFolder(
      path,
      contents,
      existsSync(join(path, entryPath(localBinding(options.suite.exercise))))
        ? ", or add --update to refresh its given files"
        : "",
    );
}

async function writeZip(path: string, contents: HandoutFiles): Promise<void> {
  requireWritable(join(path, ".."));
  if (lstatSync(path, { throwIfNoEntry: false })) {
    throw new UsageError(`${path} already exists. Delete it, or give another name.`);
  }
  const folder = basename(path, extname(path)).replace(/[\\:]|^\.+/g, "-");
  writeAtomically(path, await zipOf([...contents].map(([name, content]) => [`${folder}/${name}`, content])));
}
