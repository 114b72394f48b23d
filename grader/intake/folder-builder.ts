import { type FolderItem, folderOf, type Item } from "./item.js";
import { isIgnored } from "./tree.js";

/** No real path is this deep. Past it, names are joined, so that a made-up one costs no more than its length. */
const MAX_DEPTH = 64;

interface Level {
  items: Item[];
  folders: Map<string, Level>;
}

/** Builds folders from the flat list of paths that an archive or a commit has. */
export class FolderBuilder {
  private readonly top: Level = { items: [], folders: new Map() };
  /** How many files and folders it holds. */
  count = 0;

  /** Without `make`, the path is of a folder. It cannot climb: `..` is dropped, like a drive or a leading slash. */
  add(path: string, make?: (name: string) => Item): void {
    const parts = path
      .replace(/^[a-z]:(?=[\\/])/i, "")
      .split(/[\\/]/)
      .filter((part) => !["", ".", ".."].includes(part));
    const name = make && parts.pop();
    if (parts.length > MAX_DEPTH) parts.push(parts.splice(MAX_DEPTH).join("_"));
    let level = this.top;
    for (const part of parts) {
      if (isIgnored(part)) return;
      level = level.folders.get(part) ?? this.addFolder(level, part);
    }
    if (make && name !== undefined) this.put(level, make(name));
  }

  folder(name: string): FolderItem {
    return folderOf(name, this.top.items);
  }

  private addFolder(parent: Level, name: string): Level {
    const level: Level = { items: [], folders: new Map() };
    parent.folders.set(name, level);
    this.put(parent, folderOf(name, level.items));
    return level;
  }

  private put(level: Level, item: Item): void {
    level.items.push(item);
    this.count++;
  }
}
