import { createWriteStream, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import yazl from "yazl";
import { cannotWrite, renameWhenFree, temporaryFor } from "../../files/write.js";
import { OUTPUT } from "./layout.js";

/** With no real time in it, the same reports give the same ZIP. */
const OPTIONS = { mtime: new Date(2000, 0, 1), forceDosTimestamp: true, compressionLevel: 1 };

/** Packs these files of `return/`, one at a time. Like every other file, it is replaced in one step. */
export async function writeReturnZip(out: string, names: string[], signal?: AbortSignal): Promise<void> {
  const path = join(out, OUTPUT.returnZip);
  const temporary = temporaryFor(path);
  const zip = new yazl.ZipFile();
  const output = zip.outputStream as Readable;
  zip.on("error", (error) => output.destroy(error));
  for (const name of new Set(names)) {
    zip.addReadStreamLazy(name, OPTIONS, (give) => {
      try {
        give(null, Readable.from([readFileSync(join(out, OUTPUT.returnFolder, name))]));
      } catch (error) {
        zip.emit("error", error);
      }
    });
  }
  zip.end();
  try {
    await pipeline(output, createWriteStream(temporary), { signal });
    renameWhenFree(temporary, path);
  } catch (error) {
    rmSync(temporary, { force: true });
    signal?.throwIfAborted();
    throw cannotWrite(path, error);
  }
}
