// Files and folders, whether they are on a disk, in a ZIP or in a commit. Nothing is read until it is asked for.

/** Bytes that can be read in pieces, so that a large archive is never held whole. */
export interface Bytes {
  size: number;
  /** Shorter than `length` at the end. */
  read(position: number, length: number): Buffer;
}

export interface FileItem {
  kind: "file";
  name: string;
  /** Another name under which an import finds it. */
  alias?: string;
  size(): number;
  /** Whether `open` has to hold all of it in memory. */
  packed: boolean;
  open(): Promise<Bytes>;
}

export interface FolderItem {
  kind: "folder";
  name: string;
  /** Where it is, if it is on a disk. */
  path?: string;
  items(): Item[];
}

/** A link, a device or the like. It is never opened. */
export interface OtherItem {
  kind: "other";
  name: string;
}

export type Item = FileItem | FolderItem | OtherItem;

export function folderOf(name: string, items: Item[]): FolderItem {
  return { kind: "folder", name, items: () => items };
}

export function bytesOf(buffer: Buffer): Bytes {
  return { size: buffer.length, read: (position, length) => buffer.subarray(position, position + length) };
}

export function sliceOf(bytes: Bytes, start: number, size: number): Bytes {
  return {
    size,
    read: (position, length) => bytes.read(start + position, Math.max(0, Math.min(length, size - position))),
  };
}

export async function readWhole(file: FileItem): Promise<Buffer> {
  const bytes = await file.open();
  return bytes.read(0, bytes.size);
}
