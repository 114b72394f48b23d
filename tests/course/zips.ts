// Writes ZIPs byte by byte, so that they can have the oddities that a library would correct.
import { crc32, deflateRawSync } from "node:zlib";

export interface ZipEntry {
  name: string | Buffer;
  content: string | Uint8Array;
  stored?: boolean;
  /** Unix file type and permissions. */
  mode?: number;
  flags?: number;
  /** In place of the true one. */
  size?: number;
  checksum?: number;
}

export function zipOf(files: Record<string, string | Uint8Array> | ZipEntry[]) {
  const entries: ZipEntry[] = Array.isArray(files)
    ? files
    : Object.entries(files).map(([name, content]) => ({ name, content }));
  const [bodies, directory]: Buffer[][] = [[], []];
  let offset = 0;
  for (const { stored, mode = 0, flags = 0, ...entry } of entries) {
    const [name, content] = [Buffer.from(entry.name), Buffer.from(entry.content)];
    const isStored = stored || content.length === 0;
    const data = isStored ? content : deflateRawSync(content, { level: 1 });
    const shared = Buffer.concat([
      short(20, flags, isStored ? 0 : 8, 0, 33),
      long(entry.checksum ?? crc32(content), data.length, entry.size ?? content.length),
      short(name.length, 0),
    ]);
    bodies.push(long(0x04034b50), shared, name, data);
    directory.push(long(0x02014b50), short(0x314), shared, short(0, 0, 0), long(mode * 0x10000, offset), name);
    offset += 4 + shared.length + name.length + data.length;
  }
  const listing = Buffer.concat(directory);
  const end = [long(0x06054b50), short(0, 0, entries.length, entries.length), long(listing.length, offset), short(0)];
  return Buffer.concat([Buffer.concat(bodies), listing, ...end]);
}

const short = (...values: number[]) => Buffer.from(new Uint16Array(values).buffer);
const long = (...values: number[]) => Buffer.from(new Uint32Array(values).buffer);
