import type { ResultRow } from "../common/result.js";
import type { Digest } from "./class-page-digest.js";
import { renderIndex as renderRows } from "./html.js";

export { type Digest, digestOf } from "./class-page-digest.js";

/** Something that a person has to look at. With the `id` of a row, it links to that row's report. */
export interface Attention {
  id?: string;
  /** Such as `no-submission`. Items of one kind are listed together. */
  kind: string;
  message: string;
}

export interface ClassPage {
  rows: ResultRow[];
  digests: Digest[];
  attention?: Attention[];
  /** The path of the similarity page, relative to this one, if it was written. */
  similarity?: string;
}

export function renderIndex({ rows }: ClassPage): string {
  return renderRows(rows);
}
