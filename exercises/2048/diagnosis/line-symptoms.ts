import { type Line, tilesOf } from "../cases/geometry.js";
import type { MistakeId } from "./mistakes.js";

/** The tiles at these places of a line became one tile. */
type Group = number[];

/** The mistakes that could turn `given` into `actual` where the rules give `expected`, the likeliest first. */
export function lineSymptoms(given: Line, expected: Line, actual: Line): MistakeId[] {
  const groups = groupsOf(given, actual);
  const crosses = couldCross(tilesOf(given), tilesOf(actual));
  if (groups === undefined) return crosses ? ["merges-across-tile"] : [];
  if (movedAway(groups, actual)) return [];

  if (groups.some((group) => group.length > 2)) {
    // In 2,2,4,4 the last 4 may have passed its equal to reach the new one.
    if (isTwoPairsInOne(tilesOf(given), groups)) return ["merges-across-tile", "merges-twice"];
    return crosses ? ["merges-twice", "merges-across-tile"] : ["merges-twice"];
  }

  const pairs = pairsOf(groups);
  const rightPairs = pairsOf(groupsOf(given, expected) ?? []);
  const symptoms: MistakeId[] = [];
  if (pairs.some((pair) => !rightPairs.includes(pair))) symptoms.push("merges-wrong-pair");
  if (actual.slice(0, groups.length).includes(0)) symptoms.push("leaves-gap");
  if (pairs.length < rightPairs.length) symptoms.push("misses-merge");
  return symptoms;
}

/** Splits the given tiles, in their order, into the groups that add up to the tiles of the result, if there are such. */
function groupsOf(given: Line, result: Line): Group[] | undefined {
  const places = given.flatMap((value, place) => (value === 0 ? [] : [place]));
  const groups: Group[] = [];
  for (const value of tilesOf(result)) {
    const group: Group = [];
    let total = 0;
    while (total < value && places.length > 0) {
      group.push(places[0]);
      total += given[places[0]];
      places.shift();
    }
    if (total !== value || !isMadeOfHalves(group.map((place) => given[place]))) return undefined;
    groups.push(group);
  }
  return places.length === 0 ? groups : undefined;
}

/** Whether halving their sum again and again can give these tiles, in this order. It merges nothing, as a handout holds it. */
function isMadeOfHalves(tiles: number[]): boolean {
  return tiles.every(
    (tile, at) => Number.isInteger(Math.log2(sum(tiles) / tile)) && sum(tiles.slice(0, at)) % tile === 0,
  );
}

function sum(tiles: number[]): number {
  return tiles.reduce((total, value) => total + value, 0);
}

/** Two equal tiles with a different one between them are gone, and their sum is there. */
function couldCross(given: number[], actual: number[]): boolean {
  if (sum(given) !== sum(actual) || actual.length >= given.length) return false;
  return given.some((value, first) => {
    const between = given.slice(first, given.lastIndexOf(value));
    return between.some((other) => other !== value) && actual.some((result) => result >= 2 * value);
  });
}

function movedAway(groups: Group[], actual: Line): boolean {
  const places = actual.flatMap((value, place) => (value === 0 ? [] : [place]));
  return groups.some((group, index) => places[index] > group[group.length - 1]);
}

function isTwoPairsInOne(tiles: number[], groups: Group[]): boolean {
  return tiles.length === 4 && groups[0].length === 3 && tiles[0] === tiles[1] && tiles[2] === tiles[3];
}

function pairsOf(groups: Group[]): string[] {
  return groups.filter((group) => group.length === 2).map(String);
}
