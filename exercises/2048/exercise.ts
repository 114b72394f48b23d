// The four-task 2048 exercise, as the engine sees it. Its content is in `skeleton/`, `reference/` and `fixtures/`.

import { packagePath } from "../../grader/common/package.js";
import type { Binding, Exercise, RubricCheck, TaskDefinition } from "../../grader/exercise/exercise.js";
import { readJsonFile } from "../../grader/files/json-file.js";
import { type Case, type Outcome, SIDE_NAMES, type TaskId } from "./cases/case.js";
import { isFair } from "./cases/fair.js";
import { rulesOf } from "./cases/rules.js";
import { USUAL_SIZE } from "./cases/size.js";
import { editRules } from "./diagnosis/edits.js";
import { BoardExplainer } from "./diagnosis/explain.js";
import { HANDOUT_2048 } from "./handout/store.js";
import { type JavaOptions, javaBindings } from "./java/binding.js";
import { answer } from "./suite/answer.js";
import { readFixture, writeFixture } from "./suite/fixtures.js";
import { partsOf } from "./suite/parts.js";
import { typescriptBindings } from "./typescript/binding.js";

/** As `schemas/rubric.schema.json` describes it. */
interface RubricTask {
  id: TaskId;
  points: number;
  checks: RubricCheck[];
}

const OTHER_SIZES = "other-sizes";

export function exercise2048(): Exercise {
  const { tasks } = readJsonFile<{ tasks: RubricTask[] }>(packagePath("fixtures", "rubric.json"), "rubric").value;
  return {
    id: "2048",
    title: "2048",
    folder: packagePath(),
    tasks: tasks.map(defineTask),
    bindings: bindings2048(),
    fixtures: { schema: "fixture", folder: packagePath("fixtures", "boards") },
    editRules,
    vocabulary: {
      constants: [...SIDE_NAMES],
      members: "tile move size value col row setViewingPerspective".split(" "),
      types: ["Board", "Tile", "Side"],
      synonyms: [["startViewingFrom", "setViewingPerspective"]],
      givenInJava:
        "Model tile size gameOver score maxScore clear addTile checkGameOver getBoard tiltWrapper toString equals hashCode".split(
          " ",
        ),
    },
    handout: HANDOUT_2048,
    examples: async () => (await import("./suite/examples.js")).examples2048(),
  };
}

/** JavaScript comes last, since it is more often a compiler's output than the work. */
export function bindings2048(options?: JavaOptions): Binding[] {
  return typescriptBindings().toSpliced(1, 0, ...javaBindings(options));
}

function defineTask({ id, points, checks }: RubricTask): TaskDefinition<Case, Outcome> {
  const rules = rulesOf(id);
  const general = checks.find((check) => check.everywhere && check.compares.includes(rules.fields[0])) ?? checks[0];
  return {
    id,
    points,
    rules,
    partsOf,
    readFixture,
    checks: checks.map((check) => ({ ...check, last: check.id === OTHER_SIZES })),
    async casesOf(check, seed) {
      // Loaded only now, since the build has stored the default cases.
      const { generate } = await import("./suite/generators/index.js");
      return generate(id, check, seed).map((question) => answer(id, question));
    },
    widerCases: async () => (await import("./suite/wider-cases.js")).widerCases(id),
    // A changed board can make an event impossible, and a runner must not be sent that.
    answer: async (cases) =>
      cases
        .map((question) => answer(id, question))
        .map((answered) => (answered.events === undefined || isFair(id, answered) ? answered.expected : undefined)),
    explainer: () => new BoardExplainer(id),
    generalCheck: ({ board }) => (board.length === USUAL_SIZE ? general.id : OTHER_SIZES),
    writeFixture: (answered) => writeFixture(id, answered),
    howToAdd: (answered) => [
      "To catch it, add this board to a check that has points:",
      `  ${JSON.stringify({ task: id, ...writeFixture(id, answered) })}`,
    ],
  };
}
