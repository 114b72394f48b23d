// The exercises that ship with tiltgrade. The engine knows them only through this file and its neighbours.
import type { Exercise } from "../grader/exercise/exercise.js";
import type { Variants } from "../grader/exercise/variants.js";

/** By the name that `--exercise` takes. One with no `load` is an ordinary folder here, as an instructor would write it. */
export const SHIPPED: Record<string, { load?(): Promise<Exercise>; variants?(): Promise<Variants> }> = {
  2048: {
    load: async () => (await import("./2048/exercise.js")).exercise2048(),
    variants: async () => (await import("./2048/variants/index.js")).VARIANTS,
  },
  deque: {},
};

export const DEFAULT_EXERCISE = "2048";
