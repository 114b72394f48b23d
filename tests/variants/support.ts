// Variants as an instructor makes them: the folder that `new` writes, with some lines of its reference changed.
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { VARIANTS } from "../../exercises/2048/variants/index.js";
import { writeNewFolder } from "../../grader/common/new-folder.js";

export const ORDINARY = readFileSync(new URL("../../reference/model.ts", import.meta.url), "utf8");

const MERGE = "if (tile.value === mergeable) {";

export const EDITS = {
  // A tile keeps out of a merge if it leads an odd number of equal tiles.
  trailingPair: [
    ["mergeable = tile.value;", "mergeable = this.equalsBehind(col, row, tile.value) % 2 === 1 ? tile.value : null;"],
    [
      "  /** Settles the tiles",
      `  private equalsBehind(col: number, row: number, value: number): number {
    if (row === 0) return 0;
    const next = this.board.tile(col, row - 1);
    if (next === null) return this.equalsBehind(col, row - 1, value);
    return next.value === value ? 1 + this.equalsBehind(col, row - 1, value) : 0;
  }

  /** Settles the tiles`,
    ],
  ],
  oneMerge: [
    [MERGE, "if (tile.value === mergeable && !hasMerged) {\n        hasMerged = true;"],
    ["    // The highest row", "    let hasMerged = false;\n    // The highest row"],
  ],
  pointAMerge: [["this.score += 2 * tile.value;", "this.score += 1;"]],
  chainMerges: [
    [
      "mergeable = null;\n        changed",
      `const ahead = freeRow + 2 < this.board.size ? this.board.tile(col, freeRow + 2) : null;
        mergeable = 2 * tile.value;
        if (ahead?.value === mergeable) {
          this.board.move(col, ++freeRow + 1, this.board.tile(col, freeRow) ?? tile);
          this.score += mergeable *= 2;
        }
        changed`,
    ],
  ],
  winsAt: (tile) => [["MAX_PIECE = 2048", `MAX_PIECE = ${tile}`]],
};

export function edited(edits, text = ORDINARY) {
  return edits.reduce((source, [old, replacement]) => {
    if (!source.includes(old)) throw new Error(`The reference has no "${old}"`);
    return source.replace(old, () => replacement);
  }, text);
}

export function scratch() {
  return mkdtempSync(join(tmpdir(), "tiltgrade-variant-"));
}

/** `files` are written over those of a new folder. */
export function writeVariant(root, name, edits, files = {}) {
  const folder = join(root, name);
  writeNewFolder(folder, new Map(VARIANTS.starter().map(({ path, text }) => [path, text])));
  for (const [path, text] of Object.entries({ "reference/model.ts": edited(edits), ...files })) {
    writeFileSync(join(folder, path), text);
  }
  return folder;
}
