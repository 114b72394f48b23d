import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { tempFolder } from "../support/cli.js";
import { startingWith } from "../support/sources.js";

/** Full marks, and one line more than the reference, so that it is not flagged as a copy. */
export const RIGHT = startingWith("maxTileExists", "if (board.size < 0) return false;");
/** It loses the 80 points of one task, and so has 560: seven eighths. */
export const WRONG = startingWith("maxTileExists", "if (board.size > 0) return false;");

/** The path of a new file with this content. */
export function fileWith(content: string | Uint8Array, name = "file.csv") {
  return join(tempFolder({ [name]: content }), name);
}

export function configWith(settings: object) {
  return fileWith(JSON.stringify(settings), "tiltgrade.json");
}

export function readCsv(out: string, name: string): Record<string, string>[] {
  return parse(readFileSync(join(out, name)), { bom: true, columns: true });
}

/** Each id with its earned and its final score. */
export function scoresOf(rows) {
  return Object.fromEntries(rows.map(({ id, score, adjusted }) => [id, [score, adjusted ? adjusted.score : score]]));
}

/** The ids that need attention, by kind. */
export function attentionIn(out: string) {
  const kinds: Record<string, string[]> = {};
  for (const { kind, id } of JSON.parse(readFileSync(join(out, "results.json"), "utf8")).attention) {
    kinds[kind] = [...(kinds[kind] ?? []), id];
  }
  return kinds;
}

export function filesBelow(folder: string) {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return paths
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll("\\", "/"))
    .sort();
}
