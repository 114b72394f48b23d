// The titles of a variant's checks: the instructor's, else the ordinary one where it is still true, else a neutral one.

import { suggest } from "../../../grader/common/text.js";
import type { RubricCheck, TaskDefinition } from "../../../grader/exercise/exercise.js";
import type { VariantSettings } from "../../../grader/exercise/variants.js";
import type { JsonFile } from "../../../grader/files/json-file.js";
import { WINNING_TILE } from "../cases/fair.js";
import { type Changes, keeps } from "./changes.js";
import type { Claim } from "./claims.js";

/** For each title that states a rule: what it claims, and a title that only says which boards the check tries. */
const NEUTRAL: Record<string, [claims: Claim[], title: string] | undefined> = {
  "emptySpaceExists/basics": [["findsEmptyCell"], "Full boards, and boards with room"],
  "emptySpaceExists/every-cell": [["findsEmptyCell"], "An empty cell in each place"],
  "maxTileExists/every-cell": [["findsWinningTile"], "The winning tile in each place"],
  "atLeastOneMoveExists/empty-cells": [["findsMove"], "Boards with an empty cell"],
  "atLeastOneMoveExists/pairs": [["findsMove"], "Boards with equal neighbours"],
  "atLeastOneMoveExists/every-pair": [["findsMove"], "A pair in each place"],
  "atLeastOneMoveExists/near-misses": [["findsMove"], "Equal tiles that share no edge"],
  "tilt/north-slides": [["keepsOrder"], "Different tiles, tilted north"],
  "tilt/north-merges": [["keepsOrder", "mergesPairs"], "Equal tiles, tilted north"],
  "tilt/other-sides": [["keepsOrder", "mergesPairs", "sameOnEverySide"], "Tilts east, south and west"],
  "tilt/merge-once": [["mergesOnce", "alwaysMerges"], "A merge beside more equal tiles"],
  "tilt/three-equal": [["leadingPair"], "Three equal tiles in a line"],
  "tilt/return-value": [["reportsChange"], "Returns what the rules say"],
  "tilt/score": [["scoresNewTiles"], "The score changes as the rules say"],
};

export function retitled(
  task: string,
  check: RubricCheck,
  changes: Changes,
  { titles = {} }: VariantSettings,
): RubricCheck {
  const name = `${task}/${check.id}`;
  const [claims = [], neutral = ""] = NEUTRAL[name] ?? [];
  const usual = check.title.replace(String(WINNING_TILE), String(changes.winningTile));
  return { ...check, title: titles[name] ?? (keeps(changes, claims) ? usual : neutral) };
}

export function requireKnownChecks(
  tasks: Pick<TaskDefinition, "id" | "checks">[],
  settings: JsonFile<VariantSettings>,
): void {
  const names = tasks.flatMap(({ id, checks }) => checks.map((check) => `${id}/${check.id}`));
  const unknown = Object.keys(settings.value.titles ?? {}).find((name) => !names.includes(name));
  if (unknown !== undefined) {
    throw settings.errorAt(["titles", unknown], `There is no such check. ${suggest(unknown, names)}`);
  }
}
