// An exercise as a handout stores it: data, with no code of a solution. The local tests and the action grade from that.
import type { AnsweredCase } from "./case.js";
import type { Binding } from "./exercise.js";
import type { Task, TaskLogic } from "./task.js";

/** The content of each file of a handout by its path, which has `/` between folders. */
export type HandoutFiles = Map<string, string | Buffer>;

/** What an exercise puts into a handout, beside its `skeleton/`. Each method is given the public checks, and no seed. */
export interface HandoutRules {
  /** The id of the `StoredKind` that reads what `store` gives. */
  kind: string;
  /** The folder to hand out, where that is not the `skeleton/` of the exercise's own. */
  skeleton?: string;
  /** JSON that stands in for the reference and the examples when a failure is shrunk and named. */
  store(tasks: Task[]): Promise<object>;
  /** Adds or rewrites files of the skeleton, such as those that show the reference's answers. */
  rewrite?(files: HandoutFiles, tasks: Task[]): Promise<void>;
}

/** Makes an exercise from what it stored. That may come from a student's repository, so it is validated first. */
export interface StoredKind<Data = unknown> {
  id: string;
  /** The names of the schemas of the stored data, and of one answered case. */
  schemas: { data: string; case: string };
  bindings(data: Data): Binding[];
  /** Undefined if there is no such task. `cases` are those of its public checks. */
  task(data: Data, id: string, cases: AnsweredCase[]): TaskLogic | undefined;
}
