// How the game reaches your code.

import type { Side } from "../../side.js";
import type { Drill, Practice } from "../rules/practice.js";
import { say } from "../say.js";
import type { Rows, Slide } from "../state.js";

export const PREDICATES = ["emptySpaceExists", "maxTileExists", "atLeastOneMoveExists"] as const;
export const TASK_NAMES = [...PREDICATES, "tilt"] as const;
export type Predicate = (typeof PREDICATES)[number];
export type TaskName = (typeof TASK_NAMES)[number];

/** How things stand after your `tilt`. */
export interface Tilted {
  rows: Rows;
  score: number;
  changed: boolean;
  perspective: Side;
  slides: Slide[];
}

/**
 * The questions that the game has for your code. The answers are promises, because your code runs in a worker, apart
 * from the game: that way an endless loop can be stopped. A question that cannot be answered throws a `TaskError`.
 */
export interface Tasks {
  ask(predicate: Predicate, rows: Rows): Promise<boolean>;
  tilt(rows: Rows, score: number, side: Side): Promise<Tilted>;
  /** Looks ahead with your `tilt`. It gives null if no tilt changes the board. */
  bestSide(rows: Rows, chanceOfFour: number): Promise<Side | null>;
  /** Does a drill, and gives the fingerprint of its answers. */
  practise(drill: Drill, practice: Practice): Promise<string>;
}

/** Something is wrong with your code, not with the game. The message is ready to be shown. */
export class TaskError extends Error {}

export function seeTests(task: TaskName): string {
  return say("see-tests", { task });
}
