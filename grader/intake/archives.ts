import type { FileItem, FolderItem } from "./item.js";
import { LIMITS, MIB, Refusal } from "./tree.js";

export function isZipName(name: string): boolean {
  return /\.zip$/i.test(name);
}

/** Opens the ZIPs of one submission, and holds them all together to the limits. */
export class Archives {
  private opened = 0;
  private readonly budget = { used: 0, most: LIMITS.archiveEntries };
  private unpackedBytes = 0;

  /** `depth` is the number of ZIPs that this one is inside. */
  async open(file: FileItem, depth: number): Promise<FolderItem> {
    if (depth >= LIMITS.archiveDepth) {
      throw new Refusal(`${file.name} was not opened: ZIPs may be nested at most ${LIMITS.archiveDepth} deep.`);
    }
    if (++this.opened > LIMITS.archives) {
      throw new Refusal(`It holds more than ${LIMITS.archives} ZIP files; the rest were not opened.`);
    }
    const held = file.packed ? file.size() : 0;
    if (this.unpackedBytes + held > LIMITS.unpackedBytes) {
      throw new Refusal(`${file.name} is too large: ZIPs inside a ZIP may total ${LIMITS.unpackedBytes / MIB} MiB.`);
    }
    this.unpackedBytes += held;

    const { readZip } = await import("./zip/directory.js");
    return readZip(await file.open(), { name: file.name, budget: this.budget });
  }
}
