// Finds which lines of one submission answer to which lines of another.
import { File, FingerprintIndex, type Fragment, Region, TokenizedFile } from "@dodona/dolos-core";
import type { ComparedFile } from "../../report/similarity-page.js";
import type { Author } from "./rank.js";
import { passagesOf, RUN_LENGTH, WINDOW } from "./work.js";

const SIDES = ["left", "right"] as const;

/** A side's tokens in one row. `line` is -1 for the token that stands between two passages. */
type Strand = { text: string; file: number; line: number; match?: number }[];

export function align(authors: [Author, Author], counts: (hash: number) => boolean): ComparedFile[][] {
  const strands = authors.map((author, side) => strandOf(author, SIDES[side]));
  const fragments = fragmentsOf(strands, new Set(authors[0].work.fingerprints.filter(counts)), authors[1]);
  // The longest claim their tokens first. One that is mostly claimed already, on both sides, adds nothing.
  let match = 0;
  for (const { pairs } of fragments.sort((a, b) => b.pairs.length - a.pairs.length)) {
    const spans = SIDES.map((side, index) =>
      strands[index].slice(pairs[0][side].start, pairs[pairs.length - 1][side].stop + 1),
    );
    const free = spans.map((span) => span.filter((token) => token.match === undefined));
    if (free.every(({ length }) => length < RUN_LENGTH / 2)) continue;
    match++;
    for (const token of free.flat()) token.match = match;
  }
  return authors.map((author, side) => filesOf(author, strands[side]));
}

/** The two sides get different separators, so that no match runs from one passage into the next. */
function strandOf({ code }: Author, separator: string): Strand {
  return [...passagesOf(code)].flatMap(({ file, tokens }) => [
    ...tokens.map((token) => ({ ...token, file })),
    { text: separator, file, line: -1 },
  ]);
}

function fragmentsOf(strands: Strand[], ofLeft: Set<number>, { work }: Author): Fragment[] {
  const [left, right] = strands.map((strand) => {
    const words = strand.map(({ text }) => text);
    const places = strand.map((_, at) => new Region(at, 0, at, 1));
    return new TokenizedFile(new File("", ""), words, places);
  });
  const index = new FingerprintIndex(RUN_LENGTH, WINDOW);
  const all = index.addFiles([left, right]);
  const shared = new Set(work.fingerprints.filter((hash) => ofLeft.has(hash)));
  index.addIgnoredHashes([...all.keys()].filter((hash) => !shared.has(hash)));
  return index.getPair(left, right).buildFragments();
}

function filesOf({ code }: Author, strand: Strand): ComparedFile[] {
  const files = code.files.map(({ path, text }) => ({ path, text, lines: new Map<number, number | undefined>() }));
  for (const { file, line, match } of strand) {
    if (line >= 0) files[file].lines.set(line, files[file].lines.get(line) ?? match);
  }
  return files;
}
