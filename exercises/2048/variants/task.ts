// One of the four tasks under a variant: the ordinary checks and boards, with the answers of the variant's reference.
import { readdirSync } from "node:fs";
import { join, sep } from "node:path";
import { UsageError } from "../../../grader/common/errors.js";
import { packagePath } from "../../../grader/common/package.js";
import { compareText, suggest } from "../../../grader/common/text.js";
import type { TaskDefinition } from "../../../grader/exercise/exercise.js";
import { VARIANT_FILE, type VariantSettings } from "../../../grader/exercise/variants.js";
import { type JsonFile, readJsonFile } from "../../../grader/files/json-file.js";
import { validatorOf } from "../../../grader/files/schema.js";
import { explainSchemaErrors, type JsonPath } from "../../../grader/files/schema-errors.js";
import type { AnsweredCase, Case, Outcome, TaskId } from "../cases/case.js";
import { isFair } from "../cases/fair.js";
import { rulesOf } from "../cases/rules.js";
import { expected } from "../suite/answer.js";
import { type FixtureFile, questionIn, readFixture } from "../suite/fixtures.js";
import { generate } from "../suite/generators/index.js";
import { adapt, withLargerTiles } from "./cases.js";
import type { Changes } from "./changes.js";
import { type Call, callsOf } from "./claims.js";
import { VariantExplainer } from "./explainer.js";
import type { Reference } from "./reference.js";
import { retitled } from "./titles.js";

export type Definition = TaskDefinition<Case, Outcome>;

/** Their written answers are those of the ordinary rules, so only their boards are used. */
const SHIPPED_FIXTURES = packagePath("fixtures", "boards");

export class VariantTask {
  /** Every call of the cases that need no seed and no configuration. What the variant changes is told from these. */
  readonly calls: Call[];
  private readonly fixed = new Map<string, AnsweredCase[]>();

  private constructor(
    readonly id: TaskId,
    private readonly ordinary: Definition,
    private readonly reference: Reference,
    private readonly settings: JsonFile<VariantSettings>,
    private readonly own: { check: string; case: AnsweredCase }[],
  ) {
    const shipped = readdirSync(join(SHIPPED_FIXTURES, id))
      .sort(compareText)
      .map((name) => readJsonFile<FixtureFile>(join(SHIPPED_FIXTURES, id, name), "fixture").value)
      .map((fixture) => adapt(id, questionIn(fixture), reference));
    for (const { id: check } of ordinary.checks) this.fixed.set(check, this.casesOf(check, null));
    const cases = [...shipped, ...[...this.fixed.values()].flat()];
    reference.requireOneAnswer(id, cases);
    this.calls = cases.flatMap((answered) => callsOf(id, answered));
  }

  static async of(
    ordinary: Definition,
    reference: Reference,
    settings: JsonFile<VariantSettings>,
  ): Promise<VariantTask> {
    const checks = ordinary.checks.map(({ id }) => id);
    const own = [];
    for (const file of fixturesIn(settings).filter(({ value }) => value.task === ordinary.id)) {
      const answered = await readFixture(file, reference.answer, reference.winningTile);
      const { check = ordinary.generalCheck(answered) } = file.value;
      if (!checks.includes(check)) throw file.errorAt(["check"], `There is no such check. ${suggest(check, checks)}`);
      own.push({ check, case: answered });
    }
    return new VariantTask(ordinary.id as TaskId, ordinary, reference, settings, own);
  }

  definition(changes: Changes): Definition {
    const { id, ordinary, reference } = this;
    return {
      ...ordinary,
      rules: rulesOf(id, reference.winningTile),
      checks: ordinary.checks.map((check) => retitled(id, check, changes, this.settings.value)),
      casesOf: async (check, seed) => (seed === null && this.fixed.get(check)) || this.casesOf(check, seed),
      widerCases: () => this.widerCases(),
      answer: async (cases) => cases.map((question) => this.answerIfAny(question)),
      explainer: () => new VariantExplainer(id, changes, (question) => expected(id, question)[0]),
      readFixture: async (file: JsonFile<FixtureFile>) =>
        file.path.startsWith(SHIPPED_FIXTURES + sep)
          ? adapt(id, questionIn(file.value), reference)
          : readFixture(file, reference.answer, reference.winningTile),
      writeFixture: (answered) => this.fixtureOf(answered),
      howToAdd: (answered) => this.howToAdd(answered),
    };
  }

  async widerCases(): Promise<AnsweredCase[]> {
    const larger = this.ordinary.checks.flatMap(({ id }) => withLargerTiles(this.id, id, this.reference.winningTile));
    return [
      ...(await this.ordinary.widerCases()).map((question) => adapt(this.id, question, this.reference)),
      ...larger.map((question) => this.reference.answer(this.id, question)),
    ];
  }

  howToAdd(question: Case): string[] {
    return [
      `To catch it, add this board to the list "fixtures" in ${VARIANT_FILE}:`,
      `  ${JSON.stringify({ task: this.id, ...this.fixtureOf(question) })}`,
    ];
  }

  /** With no answers, so that it stays right when the reference is changed again. */
  private fixtureOf({ board, startScore, sides }: Case): Omit<FixtureFile, "task"> {
    return this.id === "tilt" ? { board, startScore, tilts: sides.map((side) => ({ side })) } : { board };
  }

  private casesOf(check: string, seed: string | null): AnsweredCase[] {
    const { id, reference } = this;
    const known = this.fixed.get(check);
    // The cases that depend on the seed come after the others.
    const generated = generate(id, check, seed).slice(known ? generate(id, check, null).length : 0);
    const adapted = generated.map((question) => adapt(id, question, reference));
    if (known) return [...known, ...adapted];
    return [
      ...adapted,
      ...withLargerTiles(id, check, reference.winningTile).map((question) => reference.answer(id, question)),
      ...this.own.filter((fixture) => fixture.check === check).map((fixture) => fixture.case),
    ];
  }

  /** For a case that shrinking made up. If the reference fails on it, that is no reason to stop grading. */
  private answerIfAny(question: Case): Outcome[] | undefined {
    try {
      const answered = this.reference.answer(this.id, question);
      const isPossible = question.events === undefined || isFair(this.id, answered, this.reference.winningTile);
      return isPossible ? answered.expected : undefined;
    } catch (error) {
      if (error instanceof UsageError) return undefined;
      throw error;
    }
  }
}

/** Each entry of `fixtures`, as if it were a file. */
function fixturesIn({ path, value, errorAt }: JsonFile<VariantSettings>): JsonFile<FixtureFile & { check?: string }>[] {
  const validate = validatorOf<FixtureFile>("fixture");
  return (value.fixtures ?? []).map((fixture, index) => {
    const errorWithin = (place: JsonPath, problem: string): UsageError =>
      errorAt(["fixtures", index, ...place], problem);
    if (validate(fixture)) return { path, value: fixture, errorAt: errorWithin };
    const { place, problem } = explainSchemaErrors(validate.errors ?? []);
    throw errorWithin(place, problem);
  });
}
