// Dolos's own `allPairs` makes an object for each pair: three million for 2,500 students. This counts the same
// overlap through an index of who holds each fingerprint, and keeps only each work's closest matches.
import { countEach } from "./work.js";

/** Keeping few means that fifty copies of one solution cannot push every other pair off the page. */
const MATCHES_EACH = 2;

export interface Match {
  /** Indices of two works, the lower first. */
  left: number;
  right: number;
  /** The share of both works' fingerprints that the other has too, from 0 to 1. */
  similarity: number;
}

/** Every work's closest matches, the closest first. */
export function closestMatches(works: Int32Array[], mayPair: (a: number, b: number) => boolean): Match[][] {
  const closest = works.map((): Match[] => []);
  /** For each fingerprint: a work, how often it has it, the next work, and so on. */
  const holders = new Map<number, number[]>();
  const covered = new Int32Array(works.length);

  for (const [right, fingerprints] of works.entries()) {
    covered.fill(0);
    for (const [hash, repeats] of countEach(fingerprints)) {
      const earlier = holders.get(hash) ?? [];
      for (let at = 0; at < earlier.length; at += 2) covered[earlier[at]] += earlier[at + 1] + repeats;
      earlier.push(right, repeats);
      holders.set(hash, earlier);
    }
    for (let left = 0; left < right; left++) {
      const similarity = covered[left] / (works[left].length + fingerprints.length);
      const isWanted = similarity > toBeat(closest[left]) || similarity > toBeat(closest[right]);
      if (!isWanted || !mayPair(left, right)) continue;
      const match = { left, right, similarity };
      keep(closest[left], match);
      keep(closest[right], match);
    }
  }
  return closest;
}

function toBeat(matches: Match[]): number {
  return matches.length < MATCHES_EACH ? 0 : matches[MATCHES_EACH - 1].similarity;
}

function keep(matches: Match[], match: Match): void {
  matches.push(match);
  matches.sort((a, b) => b.similarity - a.similarity).splice(MATCHES_EACH);
}
