// How the game reaches your code.
import type { Side } from "../../side.js";
import type { Rows, Slide } from "../state.js";

export const TASK_NAMES = ["emptySpaceExists", "maxTileExists", "atLeastOneMoveExists", "tilt"] as const;
export type TaskName = (typeof TASK_NAMES)[number];
export type Predicate = Exclude<TaskName, "tilt">;

/** How things stand after your `tilt`. */
export interface Tilted {
  rows: Rows;
  score: number;
  changed: boolean;
  slides: Slide[];
  /** Set if the outcome cannot be right. The game shows it, and goes on. */
  doubt?: string;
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
  /** Tries a task on a few boards whose answers are known. */
  warmUp(task: TaskName): Promise<void>;
}

/** Something is wrong with your code, not with the game. The message is ready to be shown. */
export class TaskError extends Error {}

export function seeTests(task: TaskName): string {
  return `Run "npm test -- ${task}" to learn more.`;
}
