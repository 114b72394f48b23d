import type { Attention, ResultRow } from "../common/result.js";
import { count } from "../common/text.js";
import type { Digest } from "./class-page-digest.js";
import { fillTemplate } from "./templates.js";
import { attentionView, withOwnAttention } from "./views/attention.js";
import { distributionView } from "./views/distribution.js";
import { linkTo } from "./views/student.js";
import { tableView } from "./views/table.js";
import { tallyClass } from "./views/tally.js";

export { type Digest, digestOf } from "./class-page-digest.js";

const MISTAKES_UNFOLDED = 4;

export interface ClassPage {
  rows: ResultRow[];
  digests: Digest[];
  attention?: Attention[];
  /** The path of the similarity page, relative to this one, if it was written. */
  similarity?: string;
}

/** The page about a whole class. It is for staff: it may show the boards of hidden checks. */
export function renderIndex({ rows, digests, attention = [], similarity }: ClassPage): string {
  const items = withOwnAttention(attention, rows);
  const { tasks, mistakes, tagsOf } = tallyClass(digests);
  return fillTemplate("index", {
    size: count(rows.length, "submission"),
    similarity: similarity && linkTo(similarity),
    distribution: distributionView(rows),
    attention: attentionView(items, rows),
    attentionCount: items.length,
    tasks,
    mistakes,
    commonMistakes: mistakes.slice(0, MISTAKES_UNFOLDED),
    rareMistakes: mistakes.slice(MISTAKES_UNFOLDED),
    table: tableView(rows, { digests, tagsOf, flagged: new Set(items.map(({ id }) => id)) }),
  });
}
