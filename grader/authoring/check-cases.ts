// The cases of one check of an exercise.ts: its examples, and what its generator makes.
import * as fc from "fast-check";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { CallsCase } from "../calls/case.js";
import { sha256 } from "../common/hash.js";
import type { JsonPath } from "../files/schema-errors.js";
import type { CheckDefinition } from "./define.js";
import type { DefinitionFile } from "./definition-file.js";
import { CaseProblem, caseOf } from "./examples.js";
import { type Generator, generatedCase } from "./smaller-cases.js";

const DEFAULT_COUNT = 100;
const SEEDED_SHARE = 1 / 4;
/** A generator that filters its values is given up after this many draws for one of them. */
const MAX_DRAWS = 2_000_000;

export class CheckCases {
  readonly generator?: Generator;
  private readonly check: CheckDefinition;
  private readonly place: JsonPath;
  private readonly isClass: boolean;

  constructor(
    private readonly definition: DefinitionFile,
    task: string,
    check: string,
  ) {
    this.check = definition.value.tasks[task].checks[check];
    this.place = ["tasks", task, "checks", check];
    this.isClass = definition.value.tasks[task].class !== undefined;
    const { generate, examples = [], count } = this.check;
    if (generate !== undefined && typeof Object(generate).canShrinkWithoutContext !== "function") {
      throw definition.errorAt(
        [...this.place, "generate"],
        "This is no generator. Write one such as fc.tuple(fc.string()).",
      );
    }
    if (generate === undefined && examples.length === 0) {
      throw definition.errorAt(this.place, 'This check has no case. Give it "examples" or "generate".');
    }
    if (generate === undefined && count !== undefined) {
      throw definition.errorAt([...this.place, "count"], 'There is nothing to count. Add "generate", or remove this.');
    }
    this.generator = generate;
  }

  /** The same for every seed, so that a handout can hold them. */
  fixed(): CallsCase[] {
    const written = (this.check.examples ?? []).map((example, index) =>
      this.orRefuse(["examples", index], () => caseOf(example, this.isClass)),
    );
    return [...written, ...this.generated("fixed", this.count)];
  }

  /** A few more, which a memorised answer cannot know. */
  seeded(seed: string): CallsCase[] {
    return this.generated(`seeded ${seed}`, Math.ceil(this.count * SEEDED_SHARE));
  }

  /** The same text gives the same cases on every machine. */
  generated(seed: string, count: number): CallsCase[] {
    const { generator } = this;
    if (generator === undefined) return [];
    const digest = Buffer.from(sha256(`${seed} ${this.place}`), "hex");
    const source = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => digest.readInt32BE(offset)));
    const random = new fc.Random(source);
    const limit = limitDraws(random);
    return this.orRefuse(["generate"], () =>
      Array.from({ length: count }, (_, index) => {
        limit.reset();
        // Every other case leans to the small and the extreme values, where mistakes are most often.
        return generatedCase(generator, generator.generate(random, index % 2 === 0 ? undefined : 3), this.isClass);
      }),
    );
  }

  private get count(): number {
    return this.check.count ?? DEFAULT_COUNT;
  }

  private orRefuse<T>(setting: JsonPath, read: () => T): T {
    const place = [...this.place, ...setting];
    try {
      return read();
    } catch (thrown) {
      throw thrown instanceof CaseProblem
        ? this.definition.errorAt(place, thrown.message)
        : this.definition.errorFrom(thrown, place);
    }
  }
}

/** fast-check would try for ever to satisfy a filter that lets nothing through. */
function limitDraws(random: fc.Random): { reset(): void } {
  let draws = 0;
  const nextInt = random.nextInt.bind(random);
  random.nextInt = (min?: number, max?: number): number => {
    if (++draws > MAX_DRAWS)
      throw new CaseProblem(
        "This generator finds no value that its filter lets through. Loosen the filter, or use map.",
      );
    return min === undefined || max === undefined ? nextInt() : nextInt(min, max);
  };
  return {
    reset() {
      draws = 0;
    },
  };
}
