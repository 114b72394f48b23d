// Orders cases by how hard they are to take in. A weight is a list of numbers, in order of importance.

/** Negative if the first weight is the lighter. */
export function compareWeights(a: number[], b: number[]): number {
  const index = a.findIndex((value, at) => value !== b[at]);
  return index === -1 ? 0 : a[index] - b[index];
}

/** The first of the lightest items. */
export function lightest<T>(items: T[], weigh: (item: T) => number[]): T | undefined {
  let best: { item: T; weight: number[] } | undefined;
  for (const item of items) {
    const weight = weigh(item);
    if (best === undefined || compareWeights(weight, best.weight) < 0) best = { item, weight };
  }
  return best?.item;
}

export function lightestFirst<T>(items: T[], weigh: (item: T) => number[]): T[] {
  return items
    .map((item) => ({ item, weight: weigh(item) }))
    .sort((a, b) => compareWeights(a.weight, b.weight))
    .map(({ item }) => item);
}
