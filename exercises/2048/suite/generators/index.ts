import type { Case, TaskId } from "../../cases/case.js";
import type { Generator } from "./generator.js";
import { EMPTY_SPACE_GENERATORS, MAX_TILE_GENERATORS, MOVE_GENERATORS } from "./predicates.js";
import { randomFrom } from "./random.js";
import { TILT_GENERATORS } from "./tilt.js";

const GENERATORS: Record<TaskId, Record<string, Generator | undefined>> = {
  emptySpaceExists: EMPTY_SPACE_GENERATORS,
  maxTileExists: MAX_TILE_GENERATORS,
  atLeastOneMoveExists: MOVE_GENERATORS,
  tilt: TILT_GENERATORS,
};

/** The generated cases of a check. With a null seed, only those that do not depend on one. */
export function generate(task: TaskId, check: string, seed: string | null): Case[] {
  const generator = Object.hasOwn(GENERATORS[task], check) ? GENERATORS[task][check] : undefined;
  if (generator === undefined) return [];
  const fixed = generator.fixed(randomFrom(`fixed ${task} ${check}`));
  const seeded = seed === null ? undefined : generator.seeded?.(randomFrom(`seeded ${task} ${check} ${seed}`));
  return [...fixed, ...(seeded ?? [])];
}
