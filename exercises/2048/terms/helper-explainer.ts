// Explains a failure of a helper method: it is shrunk, confirmed on its own, and named from what became of the column.
import type { Mistake } from "../../../grader/contracts/result.js";
import type { FailedCase } from "../../../grader/exercise/case.js";
import type { Check } from "../../../grader/exercise/task.js";
import type { Explainer, Explanation, FailedCheck, Inquiry } from "../../../grader/judge/diagnosis/explainer.js";
import { lineAt } from "../../../grader/judge/diagnosis/frames.js";
import { failedCase, isSameError, isTimeout } from "../../../grader/judge/scoring/verdict.js";
import type { Trial } from "../../../grader/judge/shrinking/prober.js";
import { shrink } from "../../../grader/judge/shrinking/shrink.js";
import { boardBeforeLast } from "../cases/boards.js";
import type { Outcome, Rows } from "../cases/case.js";
import { sameRows } from "../cases/compare.js";
import type { Failure } from "../cases/failure.js";
import { cellsOf, type Line, makeRows, range, tilesOf, withCell } from "../cases/geometry.js";
import { USUAL_SIZE } from "../cases/size.js";
import { movesOf } from "../cases/trace.js";
import { lineSymptoms } from "../diagnosis/line-symptoms.js";
import { describeMistake, type MistakeId } from "../diagnosis/mistakes.js";
import { helperClues } from "../diagnosis/suspects.js";
import { worded } from "../messages/index.js";
import { argumentsOf, type HelperCase, helperCase, type Target } from "./helper-case.js";
import type { Term } from "./terms.js";

type Failed = FailedCase<HelperCase, Outcome>;
type HelperInquiry = Inquiry<HelperCase, Outcome>;

/** The mistakes that only a helper method can make. They are part of the result format, like the others. */
const OWN_IDS = ["ignores-min-row", "moves-other-tiles", "passes-tile", "returns-wrong-row"] as const;
type Name = MistakeId | (typeof OWN_IDS)[number];

const MAX_ROUNDS = 24;
const ERROR_NAMES: Partial<Record<string, Name>> = {
  "off-board": "off-board",
  "different-tile": "moves-onto-different-tile",
  "empty-cell": "reads-empty-cell",
};

export class HelperExplainer implements Explainer<HelperCase, Outcome> {
  private readonly known: { check: Check<HelperCase, Outcome>; failed: Failed; name?: Name }[] = [];

  constructor(private readonly term: Term) {}

  async explain(
    { check, failed: start }: FailedCheck<HelperCase, Outcome>,
    inquiry: HelperInquiry,
  ): Promise<Explanation> {
    const { prober, files } = inquiry;
    const failureIn = (trial: Trial<HelperCase, Outcome> | undefined): Failed | undefined => {
      const fields = start.fault.kind === "wrong" ? [start.fault.field] : prober.rules.fields;
      const failed = trial && failedCase(prober.rules, trial.case, trial.observation, fields);
      return failed && kindOf(failed) === kindOf(start) ? failed : undefined;
    };
    const shrunk = await shrink(start, prober, {
      rounds: MAX_ROUNDS,
      candidates: ({ case: current }) => [smallerCases(current, boardBeforeLast(current))],
      failureIn,
    });
    const traced = await prober.trace(shrunk.case);
    const confirmed = failureIn(traced);
    const failed = confirmed ?? start;
    const trace = confirmed && traced?.trace;
    // Code that is merely slow also runs out of steps only after other cases.
    const afterOtherCases = (traced && !confirmed) || undefined;
    const keepsState = afterOtherCases && !isTimeout(start) ? "keeps-state" : undefined;
    const name = confirmed ? this.nameOf(confirmed, inquiry) : keepsState;

    const same = this.known.find(
      (other) => other.check.hidden === check.hidden && hasOneCause(other, { failed, name }),
    );
    if (same === undefined) this.known.push({ check, failed, name });

    const { board, startScore, sides, targets, expected } = failed.case;
    const { fault } = failed;
    const { kind: _, ...error } = fault.kind === "error" ? fault.error : { kind: "", message: "" };
    const failure: Failure = {
      board,
      startScore,
      sides,
      arguments: targets.map((target) => argumentsOf(target, board.length, this.term)),
      before: targets.length > 1 ? boardBeforeLast(failed.case) : undefined,
      expected: expected[fault.step],
      actual: fault.kind === "wrong" ? fault.actual : undefined,
      error: fault.kind === "error" ? error : undefined,
      mistake: name && sentenceFor(name, failed),
      replay: trace && {
        moves: movesOf(trace).map((move) => ({ ...move, code: lineAt(move, files) })),
        truncated: trace.truncated,
      },
      output: trace?.output || undefined,
      afterOtherCases,
    };
    const clues: Explanation["clues"] = (scene) => helperClues(prober.task.id, failure, fault, scene);
    return { failure, fault, case: failed.case, clues, sameAs: same?.check.id };
  }

  private nameOf(failed: Failed, { checks, observed }: HelperInquiry): Name | undefined {
    const { fault, case: question } = failed;
    if (question.board.length !== USUAL_SIZE && this.known.length === 0) return "fixed-size";
    if (fault.kind === "error") return ERROR_NAMES[fault.error.kind];
    if (fault.field !== "board") return fault.field === "gained" ? "wrong-score" : "returns-wrong-row";
    const movesTiles = checks.some(({ id, cases }) =>
      observed.get(id)?.some(({ outcomes: [first] }, at) => first && !sameRows(first.board, cases[at].board)),
    );
    // Code that never moves a tile has not stopped short, nor missed a merge.
    return movesTiles ? nameBoard(failed, fault.actual.board) : undefined;
  }
}

function kindOf({ fault }: Failed): string {
  return fault.kind === "wrong" ? fault.field : `error ${fault.error.kind}`;
}

function hasOneCause(a: { failed: Failed; name?: Name }, b: { failed: Failed; name?: Name }): boolean {
  if (a.name !== undefined || b.name !== undefined) return a.name === b.name;
  const [one, other] = [a.failed.fault, b.failed.fault];
  if (one.kind === "error" && other.kind === "error") return isSameError(one.error, other.error);
  return JSON.stringify(a.failed.case) === JSON.stringify(b.failed.case);
}

function sentenceFor(name: Name, { case: question }: Failed): Mistake | undefined {
  const own = OWN_IDS.find((id) => id === name);
  if (own) return { id: own, ...worded(`2048.mistake.${own}`) };
  return describeMistake(name as MistakeId, { task: "tilt", board: boardBeforeLast(question), side: "NORTH" });
}

function nameBoard({ case: question, fault }: Failed, actual: Rows): Name | undefined {
  const target = question.targets[fault.step];
  const before = boardBeforeLast(question);
  const [given, right, found] = [before, question.expected[fault.step].board, actual].map((rows) =>
    rows.map((values) => values[target.col]),
  );
  const othersStay = before.every((values, row) =>
    values.every((value, col) => col === target.col || actual[row][col] === value),
  );
  if (!othersStay) return String(right) === String(found) ? "moves-other-tiles" : undefined;
  return target.row === undefined ? lineSymptoms(given, right, found)[0] : nameMove(given, right, found, target);
}

/** Where the tile went instead, if it alone moved. */
function nameMove(given: Line, right: Line, found: Line, { row = 0, minRow = 0 }: Target): Name | undefined {
  const value = given[row];
  const rest = given.with(row, 0);
  const landing = (line: Line): number =>
    range(line.length).findIndex(
      (at) => [0, value].includes(rest[at]) && String(rest.with(at, rest[at] + value)) === String(line),
    );
  const [due, reached] = [landing(right), landing(found)];
  if (reached === -1) return undefined;
  if (reached > row) return rest[reached] === 0 && due < row ? "moves-wrong-way" : undefined;
  if (reached > due) return rest[due] !== 0 && reached === due + 1 ? "misses-merge" : "leaves-gap";
  if (reached < minRow) return "ignores-min-row";
  const isBlocked = tilesOf(rest.slice(reached + 1, row)).length > 0;
  if (rest[reached] === 0) return "passes-tile";
  return isBlocked ? "merges-across-tile" : "merges-twice";
}

/** Cases like this one. The shrinker keeps those that are smaller, and that have an answer. */
function smallerCases({ board, targets, startScore }: HelperCase, beforeLast: Rows): HelperCase[] {
  const size = board.length;
  const { col } = targets[0];
  const values = [...new Set(tilesOf(board.flat()))].sort((a, b) => a - b);
  const mapped = (change: (value: number) => number): Rows =>
    board.map((row) => row.map((value) => value && change(value)));
  const boards = [
    ...cellsOf(size).flatMap(([row, at]) => (board[row][at] === 0 ? [] : [withCell(board, row, at, 0)])),
    mapped((value) => (2 * value) / values[0]),
    mapped((value) => 2 << values.indexOf(value)),
  ];
  /** The column alone, with rows taken from its top or added there. */
  const alone = (edge: number, place: number, cut: number): HelperCase =>
    helperCase(
      makeRows(edge, (row, at) => (at === place ? (board[row + cut]?.[col] ?? 0) : 0)),
      targets.map(({ row, minRow }) => ({
        col: place,
        row: row === undefined ? undefined : row - cut,
        minRow: minRow && Math.max(0, minRow - cut),
      })),
      startScore,
    );
  const raised = range(size - 1)
    .filter((row) => board[row][col] === 0 && board[row + 1][col] !== 0)
    .map((row) =>
      helperCase(
        withCell(withCell(board, row + 1, col, 0), row, col, board[row + 1][col]),
        targets.map((target) => (target.row === row + 1 ? { ...target, row } : target)),
        startScore,
      ),
    );
  return [
    ...raised,
    ...boards.map((rows) => helperCase(rows, targets, startScore)),
    ...[0, Math.min(col, USUAL_SIZE - 1)].flatMap((place) =>
      [0, 1, size - USUAL_SIZE].map((cut) => alone(USUAL_SIZE, place, cut)),
    ),
    ...[0, col].map((place) => alone(size, place, 0)),
    helperCase(beforeLast, targets.slice(-1), startScore),
    helperCase(
      board,
      targets.map((target) => ({ ...target, minRow: target.minRow && target.minRow - 1 })),
      startScore,
    ),
    helperCase(board, targets),
  ];
}
