// How a submission to 2048 in Java is found and called, for each term of CS61B.
import type { Binding } from "../../../grader/exercise/exercise.js";
import { isJava, javaSource } from "../../../grader/intake/java.js";
import { findHelpers } from "../../../grader/intake/java-helpers.js";
import type { SourceRules } from "../../../grader/intake/source.js";
import type { Setup } from "../../../grader/runners/protocol.js";
import { javaCode } from "../../../grader/source/masking.js";
import { TASK_IDS } from "../cases/case.js";
import { WINNING_TILE } from "../cases/fair.js";
import {
  type BindingId,
  bindingFor,
  definesTasks,
  holdsTasks,
  isOnArray,
  isUnfinished,
  isUntouched,
  otherVersion,
} from "../terms/recognise.js";
import { arrayTasks, modelTasks, tasksOf2024 } from "../terms/tasks.js";
import { MOVE_TILE, type Term, TILT_COLUMN, TILT_UP } from "../terms/terms.js";

/** The grader has its own of the first four. The rest are the course's window and tests. */
const GIVEN = "Board Tile Side Main Game GUI GUISource BoardWidget BoardLogger InputSource TestUtils".split(" ");
const GIVEN_WITH_ARRAY = [...GIVEN, "MatrixUtils", "Model"];

const RECOGNITION = { holdsTasks, definesTasks, isUntouched, isUnfinished, otherVersion, bindingFor };
const isLogicFile = (path: string): boolean => /gamelogic[^/]*$/i.test(path);

function sourceIn(file: string, hasItsName: (path: string) => boolean): SourceRules {
  return {
    ...javaSource({ file, given: GIVEN, ...RECOGNITION }),
    isSource: (path) => isJava(path) && hasItsName(path) && !/(^|\/)game2048rendering\//.test(path),
    helpers: (entry, tree) => findHelpers(entry, tree, isOnArray(javaCode(entry.text)) ? GIVEN_WITH_ARRAY : GIVEN),
  };
}

const MODEL = sourceIn("game2048/Model.java", (path) => !isLogicFile(path));
const GAME_LOGIC = { ...sourceIn("game2048logic/GameLogic.java", isLogicFile), isUnlisted: true };

export interface JavaOptions {
  winningTile?: number;
  /** False leaves out the helper methods, whose contracts hold only for the ordinary tilt. `tilt` gets their points. */
  hasHelpers?: boolean;
}

/** Spring 2021's comes first. */
export function javaBindings({ winningTile = WINNING_TILE, hasHelpers = true }: JavaOptions = {}): Binding[] {
  const setup = (driver: string, entry: string, tasks: readonly string[], options = {}): Setup => ({
    driver: `tiltgrade.exercise2048.${driver}`,
    entry,
    given: [],
    subjects: tasks.map((task) => ({ task, class: entry.split(".")[1], method: task })),
    options: { winningTile, ...options },
  });
  const in2021 = setup("Spring2021", "game2048.Model", TASK_IDS);
  const in2022 = setup("Fall2022", "game2048.Model", TASK_IDS);
  const in2024 = (ownCellMerges: boolean): Setup =>
    setup("Spring2024", "game2048logic.Model", [...TASK_IDS, MOVE_TILE, TILT_COLUMN], { ownCellMerges });
  const in2025 = setup("Spring2025", "game2048logic.GameLogic", [MOVE_TILE, TILT_COLUMN, TILT_UP, "tilt"]);
  const of2024 = tasksOf2024(hasHelpers);
  const tiltAlone = arrayTasks(undefined);
  const rows: [BindingId, Term, Setup, Binding["tasks"]?][] = [
    ["sp21", "sp21", in2021],
    ["su21", "su21", in2021, modelTasks("su21")],
    ["fa22", "fa22", in2022, modelTasks("fa22")],
    ["fa23", "fa23", in2022, modelTasks("fa23")],
    ["sp24", "sp24", in2024(false), of2024],
    ["sp24-own-cell-merges", "sp24", in2024(true), of2024],
    ["sp25", "sp25", in2025, hasHelpers ? arrayTasks("either") : tiltAlone],
    ["sp25-returns-zero", "sp25", in2025, hasHelpers ? arrayTasks("zero") : tiltAlone],
    ["sp25-returns-min-row", "sp25", in2025, hasHelpers ? arrayTasks("minRow") : tiltAlone],
    ["sp25-hard-mode", "sp25", in2025, tiltAlone],
  ];
  return rows.map(([id, term, setup, tasks]) => ({
    id,
    term,
    setup,
    tasks,
    source: term === "sp25" ? GAME_LOGIC : MODEL,
  }));
}
