import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { crc32, createInflateRaw, inflateRawSync } from "node:zlib";
import type { Entry } from "yauzl";
import { worded } from "../../messages/index.js";
import type { Worded } from "../../messages/message.js";
import { type Bytes, bytesOf, type FileItem, sliceOf } from "../item.js";
import { isSystemError, MIB } from "../tree.js";

const METHOD = { stored: 0, deflated: 8 };
const LOCAL_HEADER = { signature: 0x04034b50, length: 30, nameLengthAt: 26, extraLengthAt: 28 };

export interface Archive {
  name: string;
  bytes: Bytes;
  damaged(said: Worded): Error;
}

/** All that is kept of an entry: a class can have very many. */
interface Member {
  name: string;
  offset: number;
  packedSize: number;
  size: number;
  method: number;
  checksum: number;
  encrypted: boolean;
}

/** One file of a ZIP. It never unpacks to more than the size that it declares. */
export function memberOf(name: string, entry: Entry, archive: Archive): FileItem {
  const member: Member = {
    name,
    offset: entry.relativeOffsetOfLocalHeader,
    packedSize: entry.compressedSize,
    size: entry.uncompressedSize,
    method: entry.compressionMethod,
    checksum: entry.crc32,
    encrypted: entry.isEncrypted(),
  };
  const packed = member.method !== METHOD.stored;
  return { kind: "file", name, packed, size: () => member.size, open: () => open(member, archive) };
}

async function open(member: Member, archive: Archive): Promise<Bytes> {
  const place = { file: member.name, archive: archive.name };
  if (member.encrypted) throw archive.damaged(worded("intake.password", place));
  if (!Object.values(METHOD).includes(member.method)) {
    throw archive.damaged(worded("intake.compression", { ...place, method: member.method }));
  }
  const data = dataOf(member, archive.bytes);
  // A large stored file is an archive to be read in place. Its own files have their own checksums.
  if (data && member.method === METHOD.stored && member.size > MIB && data.size === member.size) return data;
  const content = data && (await unpack(data, member).catch(unlessSystemError));
  if (content?.length === member.size && crc32(content) === member.checksum) return bytesOf(content);
  throw archive.damaged(worded("intake.damaged", place));
}

function dataOf({ offset, packedSize, size }: Member, bytes: Bytes): Bytes | undefined {
  const header = bytes.read(offset, LOCAL_HEADER.length);
  if (header.length < LOCAL_HEADER.length || header.readUInt32LE(0) !== LOCAL_HEADER.signature) return undefined;
  const extras = header.readUInt16LE(LOCAL_HEADER.nameLengthAt) + header.readUInt16LE(LOCAL_HEADER.extraLengthAt);
  const start = offset + LOCAL_HEADER.length + extras;
  // Deflate adds a few bytes a block at worst, so far more than that is not what it claims to be.
  const isPlausible = start + packedSize <= bytes.size && packedSize <= 2 * size + 1024;
  return isPlausible ? sliceOf(bytes, start, packedSize) : undefined;
}

async function unpack(data: Bytes, { method, size }: Member): Promise<Buffer> {
  if (method === METHOD.stored || data.size === 0) return data.read(0, data.size);
  if (size <= MIB) return inflateRawSync(data.read(0, data.size), { maxOutputLength: size + 1 });

  // In pieces, so that the packed and the unpacked form are never both held whole.
  const content = Buffer.allocUnsafe(size);
  let filled = 0;
  await pipeline(Readable.from(piecesOf(data)), createInflateRaw({ chunkSize: MIB }), async (pieces) => {
    for await (const piece of pieces as AsyncIterable<Buffer>) {
      if (filled + piece.length > size) throw new RangeError("It unpacks to more than it declares.");
      filled += piece.copy(content, filled);
    }
  });
  return content.subarray(0, filled);
}

function* piecesOf(data: Bytes): Generator<Buffer> {
  for (let position = 0; position < data.size; position += MIB) yield data.read(position, MIB);
}

function unlessSystemError(error: unknown): undefined {
  if (isSystemError(error)) throw error;
  return undefined;
}
