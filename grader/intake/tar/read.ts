// Reads a tar archive. It has no list of its files, so all of it is unpacked, in memory.

import { extract } from "tar-stream";
import { GraderError } from "../../common/errors.js";
import { decodeText } from "../../files/decode.js";
import { worded } from "../../messages/index.js";
import { FolderBuilder } from "../folder-builder.js";
import { type Bytes, bytesOf, type FolderItem, type Item } from "../item.js";
import { type Budget, isSystemError, MIB, Refusal } from "../tree.js";
import { decompress } from "./decompress.js";

const HEADER_BYTES = 512;

export interface TarOptions {
  /** What messages call it. */
  name: string;
  /** Entries read so far, and how many there may be. This adds to both budgets even if it fails. */
  budget: Budget;
  /** The same for bytes that are unpacked. */
  memory: Budget;
}

export async function readTar(bytes: Bytes, options: TarOptions): Promise<FolderItem> {
  try {
    return await listFiles(await unpack(bytes, options), options);
  } catch (error) {
    if (error instanceof Refusal || error instanceof GraderError || isSystemError(error)) throw error;
    throw new Refusal(worded("intake.bad-tar", { name: options.name }));
  }
}

async function unpack(bytes: Bytes, { name, memory }: TarOptions): Promise<Buffer> {
  const tooLarge = new Refusal(worded("intake.archive-too-large", { name, mebibytes: memory.most / MIB }));
  if (bytes.size > memory.most) throw tooLarge;
  const pieces: Uint8Array[] = [];
  await decompress(bytes.read(0, bytes.size), (piece) => {
    memory.used += piece.length;
    if (memory.used > memory.most) throw tooLarge;
    pieces.push(piece);
  });
  return Buffer.concat(pieces);
}

async function listFiles(archive: Buffer, { name, budget }: TarOptions): Promise<FolderItem> {
  if (archive.length < HEADER_BYTES) throw new RangeError("It has no header.");
  const builder = new FolderBuilder();
  const entries = extract({ filenameEncoding: "latin1", allowUnknownFormat: true } as object);
  entries.end(archive);
  for await (const entry of entries) {
    const { type, size, pax, name: path } = entry.header;
    const start = entry.offset + HEADER_BYTES;
    const content = bytesOf(archive.subarray(start, start + size));
    const make = (name: string): Item =>
      type === "file" || type === "contiguous-file"
        ? { kind: "file", name, packed: false, size: () => content.size, open: async () => content }
        : { kind: "other", name };
    // A pax header has the path in UTF-8. Other headers have it in the encoding of the system that wrote them.
    const isDecoded = typeof pax === "object" && pax !== null && "path" in pax;
    const before = builder.count;
    builder.add(isDecoded ? path : decodeText(Buffer.from(path, "latin1")), type === "directory" ? undefined : make);
    budget.used += Math.max(1, builder.count - before);
    if (budget.used > budget.most)
      throw new Refusal(worded("intake.too-many-in-archives", { name, most: budget.most }));
    entry.resume();
  }
  return builder.folder(name);
}
