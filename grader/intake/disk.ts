import { closeSync, type Dirent, lstatSync, openSync, readdirSync, readSync, statSync } from "node:fs";
import { sep } from "node:path";
import { decodeText } from "../files/decode.js";
import type { Bytes, FileItem, FolderItem, Item } from "./item.js";

/** Bytes where a name is not UTF-8, since no text would name that file. */
type Path = string | Buffer;

export function diskFolder(path: Path, name: string): FolderItem {
  return { kind: "folder", name, path: typeof path === "string" ? path : undefined, items: () => itemsIn(path) };
}

export function diskFile(path: Path, name: string): FileItem {
  const size = (): number => statSync(path).size;
  return { kind: "file", name, packed: false, size, open: async () => fileBytes(path, size()) };
}

function itemsIn(folder: Path): Item[] {
  const entries = readdirSync(folder, { withFileTypes: true });
  if (typeof folder === "string" && !entries.some(({ name }) => name.includes("\ufffd"))) {
    return entries.map((entry) => itemOf(entry, folder + sep + entry.name, entry.name));
  }
  return readdirSync(folder, { withFileTypes: true, encoding: "buffer" }).map((entry) =>
    itemOf(entry, Buffer.concat([Buffer.from(folder), Buffer.from(sep), entry.name]), decodeText(entry.name)),
  );
}

function itemOf(entry: Dirent<Path>, path: Path, name: string): Item {
  // On Windows a listing calls OneDrive's files and folders links. Asked about one alone, the system tells them apart.
  const type = entry.isSymbolicLink() ? (lstatSync(path, { throwIfNoEntry: false }) ?? entry) : entry;
  if (type.isDirectory()) return diskFolder(path, name);
  return type.isFile() ? diskFile(path, name) : { kind: "other", name };
}

/** The file is open only during a read, so nobody has to close it and a large class needs few descriptors. */
function fileBytes(path: Path, size: number): Bytes {
  const read = (position: number, length: number): Buffer => {
    const buffer = Buffer.allocUnsafe(Math.max(0, Math.min(length, size - position)));
    const descriptor = openSync(path, "r");
    try {
      return buffer.length === 0
        ? buffer
        : buffer.subarray(0, readSync(descriptor, buffer, 0, buffer.length, position));
    } finally {
      closeSync(descriptor);
    }
  };
  return { size, read };
}
