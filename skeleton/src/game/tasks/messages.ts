// What the game and the worker that runs your code send to each other.
import type { Side } from "../../side.js";
import type { Drill, Practice } from "../rules/practice.js";
import type { Rows } from "../state.js";
import type { Predicate, TaskName } from "./tasks.js";

export type Question =
  | { kind: "load"; task: "src/model.ts" }
  | { kind: "practise"; task: TaskName; drill: Drill; practice: Practice }
  | { kind: "ask"; task: Predicate; rows: Rows }
  | { kind: "tilt"; task: "tilt"; rows: Rows; score: number; side: Side }
  | { kind: "best-side"; task: "tilt"; rows: Rows; chanceOfFour: number };

export type Reply =
  | { kind: "answered"; answer: unknown }
  | { kind: "refused"; message: string }
  | { kind: "threw"; message: string; stack: string }
  // A worker cannot send these two. The game notices them for itself.
  | { kind: "too-slow" | "ended" };

export type Failure = Exclude<Reply, { kind: "answered" }>;

/** Your code and the worker's as one piece of JavaScript, or the reason why it could not be made. */
export type Program =
  | {
      code: string;
      /** For each line of `code` that is yours, where you wrote it: `src/model.ts:12`, say. */
      places: Record<number, string>;
    }
  | { error: string };

/** A running program. The terminal and the browser each have their own kind. */
export interface Worker {
  send(question: Question): void;
  stop(): void;
}

export type StartWorker = (code: string, onReply: (reply: Reply) => void) => Worker;
