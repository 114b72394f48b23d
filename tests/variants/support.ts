// Variants as an instructor makes them: the folder that `new` writes, with some lines of its reference changed.
import { starter } from "../../exercises/2048/variants/folder.js";
import { tempFolder } from "../support/cli.js";
import { edited, REFERENCE } from "../support/sources.js";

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

export function solution(edits, source = REFERENCE) {
  return edits.reduce((text, [from, to]) => edited(from, to, text), source);
}

/** `files` are written over those of a new folder. */
export function variantFolder(reference: string, files: Record<string, string | Uint8Array> = {}) {
  const written = Object.fromEntries(starter().map(({ path, text }) => [path, text]));
  return tempFolder({ ...written, "reference/model.ts": reference, ...files });
}

export const settings = (values: object) => ({ "variant.json": JSON.stringify({ from: "2048", ...values }, null, 2) });

export const checksOf = ({ tasks }) => tasks.flatMap(({ checks }) => checks);

export const mistakesOf = (result) => [
  ...new Set(checksOf(result).flatMap(({ failure }) => failure?.mistake?.id ?? [])),
];
