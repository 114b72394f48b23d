// The evidence against a line that needs to know of boards. The mistake says what to look for, and the scene where it ran.

import {
  type Clue,
  clue,
  droppedAnswer,
  keptState,
  missingReturn,
  onlyWhenFailing,
  skippedCall,
  skippedWhenFailing,
  wrongReturn,
} from "../../../grader/judge/diagnosis/clues.js";
import { assignmentOf, originOfAnswer, returnOf } from "../../../grader/judge/diagnosis/origin.js";
import type { Scene } from "../../../grader/judge/diagnosis/scene.js";
import {
  ancestorsOf,
  functionOf,
  isLoop,
  type Statement,
  wordsOf,
} from "../../../grader/judge/diagnosis/statements.js";
import type { Rows, TaskId } from "../cases/case.js";
import { sameRows } from "../cases/compare.js";
import type { Fault } from "../cases/engine-types.js";
import type { Failure } from "../cases/failure.js";
import { tilesOf } from "../cases/geometry.js";
import { targetOf } from "../cases/trace.js";
import { worded } from "../messages/index.js";
import { narrowLoopsAround, wideBounds } from "./bounds.js";
import {
  ADDS_POINTS,
  CHOOSES_BY_SIDE,
  FOUR_ELEMENTS,
  GIVEN_SIZE,
  MOVES,
  NUMBER_OF_SIZE,
  READS_ARRAY,
  READS_POSITION,
  SCORES,
  TURNS,
  USES_BOARD,
} from "./code-patterns.js";
import { lastComparison, missingMerge, wrongMerge } from "./merge-suspects.js";
import { missedInSearch } from "./search-suspects.js";
import { type Facts, factsOf, firstGate, placeOf, trailBefore, valuesOf } from "./suspect-facts.js";
import { firstWrongMove } from "./wrong-move.js";

/** What a model is meant to keep from one call to the next. */
const MEANT_TO_LAST = ["board", "score", "maxScore", "gameOver"];

export function boardClues(task: TaskId, failure: Failure, fault: Fault, scene: Scene): Clue[] {
  const facts = factsOf(task, failure, fault, scene);
  if (failure.afterOtherCases) return keptState(scene, MEANT_TO_LAST);
  return [...byCause(facts), ...bySymptom(facts), ...onlyWhenFailing(scene)];
}

/** For a helper method that one term asks for. Its cases are no whole tilts, so its moves cannot be held to one. */
export function helperClues(task: string, failure: Failure, fault: Fault, scene: Scene): Clue[] {
  const facts = factsOf(task, failure, fault, scene);
  const field = fault.kind === "wrong" ? fault.field : undefined;
  return [
    ...byCause(facts),
    ...(field === "board" ? wrongBoard(facts) : []),
    ...(field === "gained" ? wrongScore(facts) : []),
    ...(field && field !== "board" && field !== "gained" ? wrongReturn(scene, task) : []),
    ...onlyWhenFailing(scene),
  ];
}

/** For the mistakes that name a cause. These come before the line of an error, which only follows from them. */
function byCause(facts: Facts): Clue[] {
  const id = facts.failure.mistake?.id;
  const causes: Record<string, (facts: Facts) => Clue[]> = {
    "fixed-size": fixedNumbers,
    "keeps-state": (scene) => keptState(scene, MEANT_TO_LAST),
    "off-board": wideBounds,
    "wrong-on-some-sides": useOfSide,
  };
  return (causes[id ?? ""]?.(facts) ?? []).map((each) => ({ ...each, beforeError: true }));
}

function bySymptom(facts: Facts): Clue[] {
  const { task, fault } = facts;
  if (fault.kind === "error") return task === "tilt" ? wrongMove(facts) : [];
  if (fault.field === "answer") return wrongAnswer(facts);
  if (fault.field === "board") return task === "tilt" ? wrongBoard(facts) : movesAtAll(facts);
  if (fault.field === "gained") return wrongScore(facts);
  return fault.field === "changed" ? wrongChanged(facts) : leftTurned(facts);
}

function fixedNumbers({ ran, statements, failure }: Facts): Clue[] {
  const isUsed = ({ code }: Statement): boolean => {
    const name = /([\w$]+)(?: ?:[^=]*)? ?=/.exec(code)?.[1];
    return ran.some((statement) => name !== undefined && wordsOf(statement).includes(name));
  };
  const constants = statements.filter((each) => each.kind === "plain" && !functionOf(each) && isUsed(each));
  // A loop's bound is the usual place. Of other lines, one inside a loop overwrites what stands before it.
  const rank = (each: Statement): number => (each.kind === "loop" ? 0 : ancestorsOf(each).some(isLoop) ? 1 : 2);
  return [...ran, ...constants]
    .sort((a, b) => rank(a) - rank(b))
    .flatMap((statement) => {
      const [number, size] = [NUMBER_OF_SIZE.exec(statement.code)?.[1], failure.board.length];
      if (number) return clue(statement, worded("2048.suspect.fixed-number", { number, size }));
      if (FOUR_ELEMENTS.test(statement.code)) return clue(statement, worded("2048.suspect.four-elements", { size }));
      const isGiven = GIVEN_SIZE.test(statement.code) && !constants.some(({ code }) => GIVEN_SIZE.test(code));
      return isGiven ? clue(statement, worded("2048.suspect.given-size", { size })) : [];
    });
}

function useOfSide(facts: Facts): Clue[] {
  const { ran, task } = facts;
  const turn = ran.find(({ code }) => TURNS.test(code));
  if (turn) {
    const position = ran.slice(ran.indexOf(turn)).find(({ code }) => READS_POSITION.test(code));
    return [...clue(position, worded("2048.suspect.true-position", { line: turn.line })), ...otherTurn(facts)];
  }
  const choice = ran.find(({ kind, code }) => kind === "branch" && CHOOSES_BY_SIDE.test(code));
  if (choice) return clue(choice, worded("2048.suspect.chooses-by-side"));
  if (ran.some(({ code }) => /\b(side|Side)\b/.test(code))) return [];
  const start = ran.find(
    (each) => functionOf(each)?.name === task && (each.kind === "loop" || /\bboard\b/.test(each.code)),
  );
  return clue(start, worded("2048.suspect.side-unused"));
}

/** The turn under which the board was last used, if it is not to the side that was given. */
function otherTurn({ trail }: Facts): Clue[] {
  const lastUse = trail.findLastIndex((each) => USES_BOARD.test(each.code));
  const turn = trail.slice(0, Math.max(0, lastUse)).findLast(({ code }) => TURNS.test(code));
  return turn && /\bSide\.|\(.*\(/.test(turn.code) ? clue(turn, worded("2048.suspect.other-turn")) : [];
}

function wrongMove(facts: Facts): Clue[] {
  const { failure, moves } = facts;
  const side = failure.sides.at(-1) ?? "NORTH";
  const wrong = firstWrongMove(moves, failure.before ?? failure.board, failure.expected.board, side);
  if (wrong === undefined) return [];
  const { move, why } = wrong;
  const here = clue(placeOf(move), worded(`2048.suspect.move.${why}`, valuesOf(move)));
  return why === "wrong-merge" ? [...wrongMerge(move, facts), ...here] : here;
}

function wrongBoard(facts: Facts): Clue[] {
  const { moves, failure } = facts;
  // One term's board lets a tile merge with itself.
  const ontoItself = moves.find((move) => move.effect === "merged" && String(move.from) === String(targetOf(move)));
  if (ontoItself) return clue(placeOf(ontoItself), worded("2048.suspect.move.stays", valuesOf(ontoItself)));
  const wrong = [...(facts.task === "tilt" ? wrongMove(facts) : []), ...skippedCall(facts)];
  if (wrong.length > 0) return wrong;
  const [given, actual] = [failure.before ?? failure.board, failure.actual?.board ?? []];
  const guard = moves.length === 0 && sameRows(given, actual) ? returnOf(facts.trail, facts.task)?.parent : undefined;
  if (guard?.kind === "branch") return clue(guard, worded("2048.suspect.returns-unmoved"));

  const surplus = tilesOf(actual.flat()).length - tilesOf(failure.expected.board.flat()).length;
  if (surplus > 0) return missingMerge(facts);
  if (surplus < 0) return clue(lastComparison(facts.trail, facts), worded("2048.suspect.too-few-tiles"));
  // Code that writes to an array, or that builds a new board, makes no move that could be judged.
  if (sameRows(moves.at(-1)?.board ?? given, actual)) return missingMove(facts, actual);
  const look = facts.trail.findLast(({ kind, code }) => kind !== "plain" && READS_ARRAY.test(code));
  return [...clue(look, worded("2048.suspect.last-look")), ...skippedWhenFailing(facts)];
}

/** Every move was right as far as it went. */
function missingMove(facts: Facts, actual: Rows): Clue[] {
  const { moves, failure, statements, trail } = facts;
  const made = moves.filter(({ effect }) => effect === "moved" || effect === "merged");
  const short = made.findLast((move) => {
    const [col, row] = targetOf(move);
    const valueIn = (rows: Rows): number => rows[rows.length - 1 - row]?.[col];
    return valueIn(actual) !== 0 && valueIn(actual) !== valueIn(failure.expected.board);
  });
  if (short) return clue(placeOf(short), worded("2048.suspect.move.stops-short", valuesOf(short)));
  const idle = moves.findLast(({ effect }) => effect === "stayed");
  if (idle && made.length === 0) return clue(placeOf(idle), worded("2048.suspect.move.stays", valuesOf(idle)));
  const moving = statements.filter(({ code }) => MOVES.test(code));
  const gate = firstGate(moving, trail);
  return [
    ...narrowLoopsAround(gate, facts),
    ...skippedWhenFailing(facts),
    ...clue(gate, worded("2048.suspect.stops-move")),
  ];
}

function wrongScore(facts: Facts): Clue[] {
  const { ran, moves, failure } = facts;
  const values = { gained: String(failure.actual?.gained), expected: String(failure.expected.gained) };
  const changesScore = (each: Statement): boolean =>
    (SCORES.test(each.code) || ADDS_POINTS.test(each.code)) &&
    assignmentOf(each)?.name !== "maxScore" &&
    !/^(int|let) \w+ ?= ?0$/.test(each.code) &&
    !/^(Model|constructor)$/.test(functionOf(each)?.name ?? "Model");
  // A line that overwrites the score loses points. Else the line that works them out is likelier than one that passes them on.
  const rank = ({ code }: Statement): number => (!ADDS_POINTS.test(code) ? 0 : /val|\*/i.test(code) ? 1 : 2);
  const scoring = ran.filter(changesScore).sort((a, b) => rank(a) - rank(b));
  if (scoring.length > 0) return scoring.flatMap((each) => clue(each, worded("2048.suspect.scores", values)));
  const merge = moves.find(({ effect }) => effect === "merged");
  return merge ? clue(placeOf(merge), worded("2048.suspect.move.unscored", valuesOf(merge))) : [];
}

function wrongChanged(facts: Facts): Clue[] {
  const { task, failure, moves, trail } = facts;
  const answer = failure.actual?.changed;
  if (typeof answer !== "boolean") return (answer === "undefined" ? missingReturn : wrongReturn)(facts, task);
  const origin = originOfAnswer(facts.trail, task, answer);
  if (answer) return clue(origin, worded("2048.suspect.says-changed"));
  const move = moves.find(({ effect }) => effect === "moved" || effect === "merged");
  const unrecorded = move ? clue(placeOf(move), worded("2048.suspect.move.unrecorded", valuesOf(move))) : [];
  const isLater = move && origin && trail.lastIndexOf(origin) > trailBefore(move, facts).length;
  const dropped = move ? droppedAnswer({ ...facts, trail: trailBefore(move, facts) }) : [];
  return [...dropped, ...(isLater ? clue(origin, worded("2048.suspect.says-unchanged")) : []), ...unrecorded];
}

function leftTurned({ trail, ran, statements, task }: Facts): Clue[] {
  const turned = trail.findLastIndex(({ code }) => TURNS.test(code));
  const returned = returnOf(trail, task);
  const last = clue(trail[turned], worded("2048.suspect.last-turn"));
  // A turn that no use of the board follows was meant to undo an earlier one.
  const wasToUndo =
    ran.filter(({ code }) => TURNS.test(code)).length > 1 &&
    !trail.slice(turned).some(({ code }) => USES_BOARD.test(code));
  // A way out at the end of the task is not at fault, where a condition kept the code from its last turn.
  const own = statements.filter((each) => functionOf(each)?.name === task && TURNS.test(each.code)).at(-1);
  const isBeforeReturn = statements.some(({ parent, code }) => parent === own?.parent && /^return\b/.test(code));
  const isSkipped = own && !ran.includes(own) && returned?.parent?.kind === "function" && !isBeforeReturn;
  return [
    ...(wasToUndo ? last : []),
    ...(isSkipped ? clue(own, worded("2048.suspect.turn-skipped")) : []),
    ...clue(returned, worded("2048.suspect.leaves-turned")),
    ...last,
  ];
}

function movesAtAll({ moves: [move] }: Facts): Clue[] {
  return move ? clue(placeOf(move), worded("2048.suspect.move.in-question", valuesOf(move))) : [];
}

function wrongAnswer(facts: Facts): Clue[] {
  const { task, failure } = facts;
  const answer = failure.actual?.answer;
  if (typeof answer !== "boolean") return (answer === "undefined" ? missingReturn : wrongReturn)(facts, task);
  if (answer) {
    const origin = originOfAnswer(facts.trail, task, true);
    const condition = origin?.parent?.kind === "branch" ? origin.parent : origin;
    return [...clue(condition, worded("2048.suspect.says-yes")), ...wrongReturn(facts, task)];
  }
  return missedInSearch(facts);
}
