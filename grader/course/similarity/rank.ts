import { closestMatches } from "./closest.js";
import { type Code, countEach, type Work } from "./work.js";

/** With fewer fingerprints of its own, code is no more than a predicate or two, which everybody writes alike. */
const MIN_FINGERPRINTS = 50;
/** A run that this share of the different solutions hold was given to the class, if they are more than `MIN_USUAL`. */
const USUAL_SHARE = 0.8;
const MIN_USUAL = 20;
const MIN_FOR_TYPICAL = 10;

export interface Author {
  /** The reference solution has none. */
  id?: string;
  group?: string;
  code: Code;
  work: Work;
}

/** Authors whose code has one shape, and the fingerprints of it that count. */
interface Solution {
  authors: Author[];
  fingerprints: Int32Array;
}

/** The first author of each side is the one to show. The others have code of the same shape. */
export interface Pair {
  sides: [Author[], Author[]];
  similarity: number;
}

export interface Ranking {
  /** The most alike first. */
  pairs: Pair[];
  /** Those who wrote too little to compare. */
  tooShort: Author[];
  /** The median, over the different solutions, of the similarity to the closest other one. */
  typical?: number;
  /** Whether a fingerprint counts, or is given code or usual in this class. */
  counts: (hash: number) => boolean;
}

export function rank(authors: Author[], given: Set<number>): Ranking {
  const isLong = ({ work }: Author): boolean =>
    work.fingerprints.filter((hash) => !given.has(hash)).length >= MIN_FINGERPRINTS;
  const shapes = byShape(authors.filter(isLong));
  const usual = usualIn(shapes.map(([{ work }]) => work));
  const counts = (hash: number): boolean => !given.has(hash) && !usual.has(hash);
  const solutions = shapes.map((same) => ({ authors: same, fingerprints: same[0].work.fingerprints.filter(counts) }));

  const closest = closestMatches(
    solutions.map(({ fingerprints }) => (fingerprints.length < MIN_FINGERPRINTS ? new Int32Array() : fingerprints)),
    (a, b) => !(isOneGroup([shapes[a][0], shapes[b][0]]) && isOneGroup([...shapes[a], ...shapes[b]])),
  );
  const unlike = [...new Set(closest.flat())]
    .sort((a, b) => b.similarity - a.similarity)
    .map(({ left, right, similarity }): Pair => ({ sides: [shapes[left], shapes[right]], similarity }));
  const best = closest.map(([first]) => first?.similarity ?? 0).sort((a, b) => a - b);
  return {
    pairs: [...solutions.toSorted((a, b) => b.fingerprints.length - a.fingerprints.length).flatMap(twins), ...unlike],
    tooShort: authors.filter((author) => !isLong(author)),
    typical: best.length >= MIN_FOR_TYPICAL ? best[Math.floor(best.length / 2)] : undefined,
    counts,
  };
}

function byShape(authors: Author[]): Author[][] {
  const shapes = new Map<string, Author[]>();
  for (const author of authors) {
    const same = shapes.get(author.work.shape) ?? [];
    same.push(author);
    shapes.set(author.work.shape, same);
  }
  return [...shapes.values()];
}

function usualIn(works: Work[]): Set<number> {
  const holders = new Map<number, number>();
  for (const { fingerprints } of works) countEach(new Set(fingerprints), holders);
  const limit = Math.max(MIN_USUAL, USUAL_SHARE * works.length);
  return new Set([...holders].flatMap(([hash, count]) => (count > limit ? hash : [])));
}

function isOneGroup(authors: Author[]): boolean {
  return authors.every(({ group }) => group !== undefined && group === authors[0].group);
}

/** All the authors of one shape make one pair: the first, with any partners, beside all the others. */
function twins({ authors }: Solution): Pair[] {
  const [first] = authors;
  const isPartner = (author: Author): boolean => author === first || isOneGroup([first, author]);
  const others = authors.filter((author) => !isPartner(author));
  return others.length > 0 ? [{ sides: [authors.filter(isPartner), others], similarity: 1 }] : [];
}
