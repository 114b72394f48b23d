import type { ResultRow } from "../common/result.js";
import { count } from "../common/text.js";
import { fillTemplate } from "./templates.js";
import { type ComparedFile, listingView } from "./views/listing.js";
import { namesOf, studentView } from "./views/student.js";

export type { ComparedFile };

const MAX_OTHERS = 20;

interface Side {
  /** The first one's files are shown. `undefined` stands for the reference solution. */
  ids: (string | undefined)[];
  /** Absent for a pair that is only named. */
  files?: ComparedFile[];
}

export interface SimilarityPage {
  rows: ResultRow[];
  pairs: { similarity: number; sides: Side[] }[];
  compared: number;
  tooShort: number;
  threshold: number;
  typical?: number;
}

/** The pairs that are most alike, side by side. It is for staff only. */
export function renderSimilarity({ rows, pairs, compared, tooShort, ...scale }: SimilarityPage): string {
  const rowsById = new Map(rows.map((row) => [row.id, row]));
  const whoIs = (id: string | undefined): object => {
    const row = id === undefined ? undefined : rowsById.get(id);
    return row ? studentView(row) : namesOf({ id: id ?? "The reference solution" });
  };
  const shown = pairs.filter(({ sides }) => sides[0].files);
  return fillTemplate("similarity", {
    compared: count(compared, "submission"),
    tooShort: tooShort > 0 && count(tooShort, "submission holds", "submissions hold"),
    threshold: percent(scale.threshold),
    typical: scale.typical !== undefined && percent(scale.typical),
    named: pairs.slice(shown.length).map(({ similarity, sides }) => ({
      percent: percent(similarity),
      sides: sides.map(({ ids }) => ({
        author: whoIs(ids[0]),
        others: ids.slice(1, 1 + MAX_OTHERS).map(whoIs),
        more: Math.max(0, ids.length - 1 - MAX_OTHERS),
      })),
    })),
    pairs: shown.map(({ similarity, sides }, index) => ({
      anchor: `pair-${index + 1}`,
      percent: percent(similarity),
      lines: count(Math.min(...sides.map(matchingLines)), "matching line"),
      sides: sides.map(({ ids: [first, ...others], files = [] }, side) => ({
        author: whoIs(first),
        others: others.map(whoIs),
        files: listingView(files, [`p${index + 1}-${side}`, `p${index + 1}-${1 - side}`]),
      })),
    })),
  });
}

function matchingLines({ files = [] }: Side): number {
  return files.flatMap(({ lines }) => [...lines.values()]).filter(Boolean).length;
}

/** Rounded down, so that 100% means all of it. */
function percent(share: number): string {
  return `${Math.floor(100 * share)}%`;
}
