import { compareText } from "../../common/text.js";
import type { ResultRow } from "../../contracts/result.js";
import type { Submission } from "../../contracts/submission.js";
import { MAX_CHARACTERS, renderSimilarity } from "../../report/similarity-page.js";
import { align } from "./align.js";
import type { KnownCode } from "./known-code.js";
import { type Author, rank } from "./rank.js";
import { workOf } from "./work.js";

/** Unrelated solutions mostly stay below this. */
const MIN_SIMILARITY = 0.4;
/** Pairs are shown with their code until there are this many, or this many characters, so that the page stays small. */
const SIDE_BY_SIDE = { pairs: 200, characters: 2_000_000 };

/** Collects a class's code while it is graded, and then ranks the pairs that are most alike. */
export class Similarity {
  private readonly authors = new Map<string, Author>();

  constructor(private readonly known: KnownCode) {}

  /** Submissions with the same `group` are meant to be alike, and are not paired. A repeated id replaces the first. */
  add(submission: Submission, group?: string): void {
    const { id } = submission;
    const code = submission.language === "unknown" ? undefined : this.known.codeOf(submission);
    if (code) this.authors.set(id, { id, group, code, work: workOf(code) });
    else this.authors.delete(id);
  }

  /** The page, for a file beside `results.json`. The rows give it names and links. */
  render(rows: ResultRow[]): string {
    const { reference } = this.known;
    // In the order of ids, so that the page does not depend on which submission finished first.
    const students = [...this.authors].sort(([a], [b]) => compareText(a, b)).map(([, author]) => author);
    const ranking = rank([{ code: reference, work: workOf(reference) }, ...students], this.known.given());
    const alike = ranking.pairs.filter(({ similarity }) => similarity >= MIN_SIMILARITY);

    let room = SIDE_BY_SIDE.characters;
    const pairs = alike.map(({ sides, similarity }, place) => {
      const files = place < SIDE_BY_SIDE.pairs && room > 0 ? align([sides[0][0], sides[1][0]], ranking.counts) : [];
      for (const side of files) room -= Math.min(MAX_CHARACTERS, side.map(({ text }) => text).join("").length);
      return {
        similarity,
        sides: sides.map((side, index) => ({ ids: side.map(({ id }) => id), files: files.at(index) })),
      };
    });
    return renderSimilarity({
      rows,
      pairs,
      compared: students.length - ranking.tooShort.length,
      tooShort: ranking.tooShort.length,
      threshold: MIN_SIMILARITY,
      typical: ranking.typical,
    });
  }
}
