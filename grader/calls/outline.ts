// All that a handout may know of an exercise of the default binding, as JSON. It holds no code of a solution.
import type { FileText } from "../runners/protocol.js";
import type { Comparison } from "./comparison.js";

export interface TaskOutline extends Comparison {
  id: string;
  /** The class that is tried with sequences of calls. Without it, the task is the function that is called `id`. */
  class?: string;
  /** For a class: the methods that are compared in another way than the rest. */
  methods?: Record<string, Comparison>;
  /** The methods for which the reference never returns anything, and so a solution may. A function is listed as "". */
  returnsNothing: string[];
  /** The budget of one call. */
  steps: number;
}

/** The files of one language. Their paths are relative to the folder of the source. */
export interface Sources {
  /** The file that students edit, as they get it. */
  stubs: FileText;
  /** The files that come with it. The grader uses these, whatever a student has made of them. */
  given: FileText[];
}

export interface Outline {
  id: string;
  title: string;
  typescript: Sources;
  /** `class` is the full name of the class whose file students edit, such as `deque.ArrayDeque`. */
  java?: Sources & { class: string };
  tasks: TaskOutline[];
  /** The sentence of each mistake, by its id. */
  mistakes: Record<string, string>;
}

export function comparisonOf(
  { tolerance, anyOrder, compareArgs, throws, methods }: TaskOutline,
  method: string,
): Comparison {
  return {
    tolerance,
    anyOrder,
    compareArgs,
    throws,
    ...(methods && Object.hasOwn(methods, method) && methods[method]),
  };
}

/** Whether any call of the task has this setting. */
export function usesSetting(task: TaskOutline, setting: keyof Comparison): boolean {
  return [task, ...Object.values(task.methods ?? {})].some((comparison) => Boolean(comparison[setting]));
}
