// Reads the list of what a ZIP holds. Nothing is unpacked here, and nothing is ever unpacked to the disk.

import { isUtf8 } from "node:buffer";
import yauzl, { type Entry } from "yauzl";
import { GraderError } from "../../common/errors.js";
import type { Attention } from "../../contracts/result.js";
import { CANDIDATES, decodeLegacy, guessEncoding, guessNotice } from "../../files/legacy-encodings.js";
import { worded } from "../../messages/index.js";
import { FolderBuilder } from "../folder-builder.js";
import type { Bytes, FolderItem } from "../item.js";
import { isSystemError, Refusal } from "../tree.js";
import { type Archive, memberOf } from "./member.js";

const WINDOW = 64 * 1024;
const LONG_NAME = 256;
const SAMPLE_NAMES = 1000;
const END_RECORD = { signature: Buffer.from("PK\x05\x06", "latin1"), length: 22, mostAfter: 0xffff };
const UNICODE_PATH_FIELD = 0x7075;
const FILE_TYPE = { mask: 0o170000, link: 0o120000, folder: 0o040000 };

/** How to read the names that are not in Unicode. */
export interface LegacyNames {
  /** Without it, the encoding is guessed. */
  encoding?: string;
  onGuess?: (notice: Attention) => void;
}

export interface ZipOptions {
  /** What messages call it. */
  name: string;
  /** Entries read so far, which this adds to even if it fails, and how many there may be. */
  budget: { used: number; most: number };
  /** The error for a file in it that cannot be unpacked. Whose fault that is depends on who made the archive. */
  damaged?: Archive["damaged"];
  legacyNames?: LegacyNames;
}

export async function readZip(
  bytes: Bytes,
  { name, budget, legacyNames, damaged = (said) => new Refusal(said) }: ZipOptions,
): Promise<FolderItem> {
  const tooMany = (): Refusal => new Refusal(worded("intake.too-many-in-zips", { name, most: budget.most }));
  const builder = new FolderBuilder();
  try {
    const options = { decodeStrings: false, autoClose: false, validateEntrySizes: false };
    const zip = await yauzl.fromRandomAccessReaderPromise(new WindowReader(bytes), endOf(bytes), options);
    if (budget.used + zip.entryCount > budget.most) throw tooMany();
    const archive: Archive = { name, bytes, damaged };
    const spend = (amount: number): void => {
      budget.used += amount;
      if (budget.used > budget.most) throw tooMany();
    };
    const admit = (path: string, entry: Entry): void => {
      const before = builder.count;
      add(builder, path, entry, archive);
      // The folders on an entry's path count too.
      spend(Math.max(0, builder.count - before - costOf(entry)));
    };
    const legacy: Entry[] = [];
    for await (const entry of zip.eachEntry()) {
      spend(costOf(entry));
      const path = unicodePathOf(entry);
      if (path === undefined) legacy.push(entry);
      else admit(path, entry);
    }
    for (const [index, path] of legacyPathsOf(legacy, name, legacyNames).entries()) admit(path, legacy[index]);
    return builder.folder(name);
  } catch (error) {
    if (error instanceof Refusal || error instanceof GraderError || isSystemError(error)) throw error;
    throw new Refusal(worded("intake.bad-zip", { name }));
  }
}

function add(builder: FolderBuilder, path: string, entry: Entry, archive: Archive): void {
  const type = (entry.externalFileAttributes >>> 16) & FILE_TYPE.mask;
  if (/[\\/]$/.test(path) || type === FILE_TYPE.folder) builder.add(path);
  else
    builder.add(path, (name) => (type === FILE_TYPE.link ? { kind: "other", name } : memberOf(name, entry, archive)));
}

/** A long name counts as several entries. */
function costOf({ fileNameLength }: Entry): number {
  return Math.max(1, Math.floor(fileNameLength / LONG_NAME));
}

/** macOS writes UTF-8 without saying so, and some tools add a field with the name in Unicode. */
function unicodePathOf({ fileNameRaw: raw, generalPurposeBitFlag, extraFields }: Entry): string | undefined {
  if (isUtf8(raw)) return raw.toString();
  const hasUnicodeName = extraFields.some(({ id }) => id === UNICODE_PATH_FIELD);
  return hasUnicodeName ? yauzl.getFileNameLowLevel(generalPurposeBitFlag, raw, extraFields, false) : undefined;
}

/** Windows writes the code page of its language. One name is too little to tell which, so it is guessed from all. */
function legacyPathsOf(entries: Entry[], zipName: string, { encoding, onGuess }: LegacyNames = {}): string[] {
  if (entries.length === 0) return [];
  const names = entries.map(({ fileNameRaw }) => fileNameRaw);
  const sample = Buffer.concat(names.slice(0, SAMPLE_NAMES).flatMap((raw) => [raw, Buffer.from("\n")]));
  const used = encoding ?? guessEncoding(sample, CANDIDATES.zipNames);
  if (encoding === undefined) {
    onGuess?.(guessNotice(`The list of names in ${zipName}`, used, decodeLegacy(sample, used), "fileNames"));
  }
  return names.map((raw) => decodeLegacy(raw, used));
}

/** Where the archive ends. Some mail and upload tools leave a few bytes after it. */
function endOf(bytes: Bytes): number {
  const start = Math.max(0, bytes.size - END_RECORD.length - END_RECORD.mostAfter);
  const tail = bytes.read(start, bytes.size - start);
  const record = tail.lastIndexOf(END_RECORD.signature, -END_RECORD.length);
  if (record === -1) return bytes.size;
  const commentLength = tail.readUInt16LE(record + END_RECORD.length - 2);
  return Math.min(bytes.size, start + record + END_RECORD.length + commentLength);
}

/** yauzl asks for a few bytes at a time, twice for each entry. This serves them from one larger read. */
class WindowReader extends yauzl.RandomAccessReader {
  private start = 0;
  private window: Buffer = Buffer.alloc(0);

  constructor(private readonly bytes: Bytes) {
    super();
  }

  override read(
    target: Buffer,
    offset: number,
    length: number,
    position: number,
    done: (error: Error | null, bytesRead?: number) => void,
  ): void {
    // At once, so that whatever is thrown, here or in yauzl, rejects the promise that the caller awaits.
    if (position < this.start || position + length > this.start + this.window.length) {
      this.window = this.bytes.read(position, Math.max(length, WINDOW));
      this.start = position;
    }
    const from = position - this.start;
    done(null, this.window.copy(target, offset, from, from + length));
  }
}
