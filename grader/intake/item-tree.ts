import { posix } from "node:path";
import { compareText } from "../common/text.js";
import { worded } from "../messages/index.js";
import type { Worded } from "../messages/message.js";
import { Archives, formatByName, isJarName } from "./archives.js";
import { type FileItem, type FolderItem, type Item, readWhole } from "./item.js";
import { isIgnored, LIMITS, MIB, Refusal, type Tree, tooLarge } from "./tree.js";

/** What a browser or a file manager adds to the name of a second copy. */
const COPY_SUFFIX = / ?\(\d+\)(?=\.\w+$)/;

/** What an editor adds, or a student whose LMS takes only text files. */
const ADDED_TXT = /(?<=\.(?:ts|js|java))\.txt$/i;

/** A jar beside such files is a library, or was built from them. */
const LOOSE_SOURCE = /\.(java|ts)$/i;

interface Place {
  folder: FolderItem;
  prefix: string;
  /** The number of archives that it is inside. */
  depth: number;
}

interface Index {
  listed: Item[];
  byName: Map<string, Item>;
  /** Made when a name is first missed. */
  byLowerCase?: Map<string, Item>;
}

/** The files below a folder or in an archive. An archive among them counts as a folder: `work.zip/src/deque.ts`. */
export class ItemTree implements Tree {
  readonly problems: Worded[] = [];
  private readonly archives = new Archives();
  private readonly opened = new Map<FileItem, Promise<FolderItem>>();
  private readonly indexes = new Map<FolderItem, Index>();
  private readonly searched = new Set<FileItem>();
  private searchedBytes = 0;
  private paths?: Promise<string[]>;

  /** A file as the root is an archive. */
  constructor(private readonly root: FolderItem | FileItem) {}

  list(): Promise<string[]> {
    this.paths ??= this.walk();
    return this.paths;
  }

  async read(path: string): Promise<Uint8Array | undefined> {
    const file = await this.find(path);
    if (file?.kind !== "file") return undefined;
    const size = file.size();
    if (size > LIMITS.sourceBytes) throw tooLarge(path);
    if (!this.searched.has(file)) {
      if (this.searchedBytes + size > LIMITS.searchedBytes) {
        throw new Refusal(worded("intake.search-ended", { mebibytes: LIMITS.searchedBytes / MIB }));
      }
      this.searched.add(file);
      this.searchedBytes += size;
    }
    return readWhole(file);
  }

  private async walk(): Promise<string[]> {
    const files: string[] = [];
    const places: Place[] = [
      { folder: await this.enter(this.root, 0), prefix: "", depth: Number(this.root.kind === "file") },
    ];
    const jars: { item: FileItem; path: string; depth: number }[] = [];
    const unpack = async (archive: FileItem, path: string, depth: number): Promise<void> => {
      const folder = await this.enter(archive, depth).catch(this.note);
      if (folder) places.push({ folder, prefix: `${path}/`, depth: depth + 1 });
      else files.push(path);
    };
    for (const [index, { folder, prefix, depth }] of places.entries()) {
      for (const item of this.index(folder).listed) {
        const path = prefix + item.name;
        if (item.kind === "folder") places.push({ folder: item, prefix: `${path}/`, depth });
        if (item.kind !== "file") continue;
        if (isJarName(item.name)) jars.push({ item, path, depth });
        else if (formatByName(item.name)) await unpack(item, path, depth);
        else files.push(path);
      }
      if (index === places.length - 1 && !files.some((path) => LOOSE_SOURCE.test(path))) {
        for (const { item, path, depth } of jars.splice(0)) await unpack(item, path, depth);
      }
      if (files.length + places.length > LIMITS.entries)
        throw new Refusal(worded("intake.too-many-files", { most: LIMITS.entries }));
    }
    return [...files, ...jars.map(({ path }) => path)];
  }

  private readonly note = (error: unknown): undefined => {
    if (!(error instanceof Refusal)) throw error;
    this.problems.push(error.said);
  };

  /** By the names in each folder, so that no path leads outside and every system finds the same file. */
  private async find(path: string): Promise<Item | undefined> {
    let item: Item | undefined = this.root;
    for (const name of path.split("/")) {
      const folder: FolderItem | undefined = item && (await this.inside(item));
      item = folder && lookUp(this.index(folder), name.normalize());
    }
    return item;
  }

  private async inside(item: Item): Promise<FolderItem | undefined> {
    if (item.kind === "other") return undefined;
    if (item.kind === "folder" || item === this.root) return this.enter(item, 0);
    return this.opened.get(item)?.catch(() => undefined);
  }

  private async enter(item: FolderItem | FileItem, depth: number): Promise<FolderItem> {
    if (item.kind === "folder") return item;
    const folder = this.opened.get(item) ?? this.archives.open(item, depth);
    this.opened.set(item, folder);
    return folder;
  }

  private index(folder: FolderItem): Index {
    const index = this.indexes.get(folder) ?? indexOf(folder);
    this.indexes.set(folder, index);
    return index;
  }
}

/** On Windows and macOS `./Helper` finds `helper.ts`, so a student there never learns that the two differ. */
function lookUp(index: Index, name: string): Item | undefined {
  const exact = index.byName.get(name);
  if (exact) return exact;
  const sorted = (): [string, Item][] => [...index.byName].sort(([a], [b]) => compareText(a, b));
  index.byLowerCase ??= new Map(sorted().map(([each, item]) => [each.toLowerCase(), item]));
  return index.byLowerCase.get(name.toLowerCase());
}

function indexOf(folder: FolderItem): Index {
  const byName = new Map<string, Item>();
  // A ZIP can hold one name twice. The later file keeps it, as it would when unpacked, and the earlier one is still seen.
  const items = folder.items();
  const names = new Set(items.map(({ name }) => name));
  for (const [place, given] of items.toReversed().entries()) {
    const bare = given.name.replace(ADDED_TXT, "");
    const item = bare === given.name || names.has(bare) ? given : { ...given, name: bare };
    const { name, ext } = posix.parse(item.name);
    const named = byName.has(item.name.normalize()) ? { ...item, name: `${name} (earlier ${place})${ext}` } : item;
    byName.set(named.name.normalize(), named);
  }
  const listed = [...byName.values()]
    .filter(({ name }) => !isIgnored(name))
    .sort((a, b) => compareText(a.name, b.name));
  for (const item of listed.toReversed()) {
    if (item.kind !== "file") continue;
    const alias = (item.alias ?? item.name.replace(COPY_SUFFIX, "")).normalize();
    if (!byName.has(alias)) byName.set(alias, item);
  }
  return { listed, byName };
}
