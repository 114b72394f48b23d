// The ways in which the shipped exercises are made from what a handout stores, beside the default binding's.
import type { StoredKind } from "../grader/exercise/stored.js";
import { bindings2048 } from "./2048/exercise.js";
import { stored2048 } from "./2048/handout/stored.js";

export const STORED_KINDS: StoredKind[] = [
  stored2048(({ variant }) => bindings2048({ winningTile: variant?.changes.winningTile })),
];
