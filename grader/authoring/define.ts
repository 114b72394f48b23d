// What `import ... from "tiltgrade/exercise"` gives. Every name here is a promise to the authors of exercises.
import * as fc from "fast-check";
import type { Comparison } from "../calls/comparison.js";

export { fc };

/** One case. For a function, its arguments. For a class, its calls, each as `["method", ...arguments]`. */
export type Example = readonly unknown[];

export interface CheckDefinition {
  /** What a student reads, such as "Counts each run". */
  title: string;
  /** A whole number. A check gives all of its points or none. */
  points: number;
  /** Cases that are written out. The reference gives their answers. */
  examples?: readonly Example[];
  /** Makes further cases: `fc.tuple(...)` of the arguments of a function, or `calls({...})` for a class. */
  generate?: fc.Arbitrary<Example>;
  /** How many cases to generate; 100 by default. A quarter as many again depend on the seed. */
  count?: number;
  /** Its cases are in no handout and no report. */
  hidden?: boolean;
  /** Earlier checks of the task that have to pass before this one gives points. */
  requires?: readonly string[];
}

export interface TaskDefinition extends Comparison {
  /** The exported class that the task tries with sequences of calls. Without it, the task is the function of its name. */
  class?: string;
  /** For a class: the methods that are compared in another way than the rest. */
  methods?: Record<string, Comparison>;
  /** The budget of one call, in jumps and calls; 5 million by default. */
  steps?: number;
  /** By their ids, the simplest first. */
  checks: Record<string, CheckDefinition>;
}

export interface ExerciseDefinition {
  /** Lower-case letters, digits and hyphens. Results are marked with it. */
  id: string;
  title: string;
  /** The file that students edit. Its stubs are in `skeleton/src/`, and its solution is in `reference/`. */
  file: string;
  /** To accept Java too: the full name of the class that students edit. Its stubs are in `skeleton/java/`. */
  java?: string;
  /** By their names, in the order in which students write them. */
  tasks: Record<string, TaskDefinition>;
  /** The sentence for each wrong example `fixtures/examples/TASK.MISTAKE.ts`, by its MISTAKE. */
  mistakes?: Record<string, string>;
}

export function defineExercise(definition: ExerciseDefinition): ExerciseDefinition {
  return definition;
}

export interface CallsOptions {
  /** The fewest calls of a case; 1 by default. */
  min?: number;
  /** The most calls of a case; 20 by default. */
  max?: number;
  /** How many objects are used side by side, which shows state that they wrongly share; 1 by default. */
  objects?: 1 | 2 | 3;
  /** How often a method is called, beside the others. Each has 1 by default. */
  weights?: Record<string, number>;
}

/**
 * Generates sequences of calls, from the arguments of each method: `calls({ push: fc.tuple(fc.nat()), pop: fc.tuple() })`.
 * The arguments of the constructor are those of `new`.
 */
export function calls(
  methods: Record<string, fc.Arbitrary<Example>>,
  options: CallsOptions = {},
): fc.Arbitrary<Example> {
  const { min = 1, max = Math.max(min, 20), objects = 1, weights = {} } = options;
  const { new: constructorArguments = fc.tuple(), ...others } = methods;
  const unknown = Object.keys(weights).find((name) => !Object.hasOwn(others, name));
  if (unknown !== undefined) throw new Error(`"weights" names ${unknown}, which is not among the methods of calls().`);
  if (Object.keys(others).length === 0) throw new Error("calls() needs at least one method beside new.");

  const prefixes = objects === 1 ? [""] : ["a.", "b.", "c."].slice(0, objects);
  const callOf = (name: string, args: fc.Arbitrary<Example>): fc.Arbitrary<Example> =>
    args.map((list) => [name, ...list]);
  const choices = prefixes.flatMap((prefix) =>
    Object.entries(others).map(([name, args]) => ({
      arbitrary: callOf(prefix + name, args),
      weight: weights[name] ?? 1,
    })),
  );
  const made = fc.tuple(...prefixes.map((prefix) => callOf(`${prefix}new`, constructorArguments)));
  const rest = fc.array(fc.oneof(...choices), { minLength: min, maxLength: max, size: "max" });
  const sequences = fc.tuple(made, rest).map((parts) => parts.flat());
  return Object.assign(sequences, { argumentsByMethod: methods });
}
