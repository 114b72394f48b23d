// Makes a ZIP in memory. The same files always give the same bytes.
import { buffer } from "node:stream/consumers";
import { ZipFile } from "yazl";

/** A fixed time for every entry. ZIP keeps local time, so this is the same in every time zone. */
const TIME = { mtime: new Date(2021, 0, 1, 12), forceDosTimestamp: true };

export interface ZipOptions {
  /** The paths of the files that can be run. */
  programs?: string[];
  /** The ZIP's comment, which is its last bytes. */
  comment?: string;
}

export function zipOf(
  files: Iterable<[path: string, content: string | Uint8Array]>,
  { programs = [], comment = "" }: ZipOptions = {},
): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [path, content] of files)
    zip.addBuffer(Buffer.from(content), path, { ...TIME, mode: programs.includes(path) ? 0o100755 : 0o100644 });
  zip.end({ comment, forceZip64Format: false });
  return buffer(zip.outputStream);
}
