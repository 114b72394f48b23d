import { count } from "../common/text.js";
import type { ResultRow } from "../contracts/result.js";
import { fillTemplate } from "./templates.js";
import { type ComparedFile, listingView } from "./views/listing.js";
import { studentsById } from "./views/student.js";

export { type ComparedFile, MAX_CHARACTERS } from "./views/listing.js";

const MAX_OTHERS = 5;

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
  const student = studentsById(rows);
  const whoIs = (id: string | undefined): object => student(id ?? "The reference solution");
  // Those who share one solution are all named once, in their own pair. In its other pairs the list is cut short.
  const authorsOf = ({ ids: [first, ...others] }: Side, similarity: number): object => {
    const named = similarity === 1 ? others : others.slice(0, MAX_OTHERS);
    const more = others.length - named.length;
    return { author: whoIs(first), others: named.map(whoIs), othersCount: others.length, more };
  };
  const shown = pairs.filter(({ sides }) => sides[0].files);
  return fillTemplate("similarity", {
    compared: count(compared, "submission"),
    tooShort: tooShort > 0 && count(tooShort, "submission holds", "submissions hold"),
    threshold: percent(scale.threshold),
    typical: scale.typical !== undefined && percent(scale.typical),
    named: pairs.slice(shown.length).map(({ similarity, sides }) => ({
      percent: percent(similarity),
      sides: sides.map((side) => authorsOf(side, similarity)),
    })),
    pairs: shown.map(({ similarity, sides }, index) => ({
      anchor: `pair-${index + 1}`,
      percent: percent(similarity),
      lines: count(Math.min(...sides.map(matchingLines)), "matching line"),
      sides: sides.map((side, place) => ({
        ...authorsOf(side, similarity),
        files: listingView(side.files ?? [], [`p${index + 1}-${place}`, `p${index + 1}-${1 - place}`]),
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
