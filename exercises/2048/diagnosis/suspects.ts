// The evidence against a line that needs to know of boards. The mistake says what to look for, and the scene where it ran.
import {
  type Clue,
  calls,
  clue,
  gateOf,
  keptState,
  onlyWhenFailing,
  originOfAnswer,
  returnOf,
  skippedWhenFailing,
  wrongReturn,
} from "../../../grader/judge/diagnosis/clues.js";
import type { Scene } from "../../../grader/judge/diagnosis/scene.js";
import { ancestorsOf, functionOf, type Statement } from "../../../grader/judge/diagnosis/statements.js";
import type { Rows, TaskId } from "../cases/case.js";
import { sameRows } from "../cases/compare.js";
import type { Fault } from "../cases/engine-types.js";
import type { Failure, Move } from "../cases/failure.js";
import { tilesOf } from "../cases/geometry.js";
import { targetOf } from "../cases/trace.js";
import { worded } from "../messages/index.js";
import { firstWrongMove } from "./wrong-move.js";

/** What the rules below look at. */
interface Facts extends Scene {
  /** Its id, which is the name of its function or method. */
  task: string;
  failure: Failure;
  fault: Fault;
  moves: Move[];
  /** The statements of the trail, each once. */
  ran: Statement[];
}

/** What a model is meant to keep from one call to the next. */
const MEANT_TO_LAST = ["board", "score", "maxScore", "gameOver"];
const MOVES = /\.move ?\(/;
const SCORES = /\bscore ?(\+\+|[-+*]?=(?!=))/;
const ADDS_POINTS = /\b\w*[sS]core ?(\+=|= ?.*\+)/;
const READS_ARRAY = /\] ?\[/;
const TURNS = /\b(setViewingPerspective|startViewingFrom) ?\(/;
const CHOOSES_BY_SIDE = /\bside\b ?[!=]=|[!=]= ?side\b|\bside\.equals|^switch ?\( ?side\b/;
const READS_POSITION = /\.(col|row|x|y)\b/;
const CONSTANT = /^[( ]*(null|undefined|true|false|-?\d+|[A-Z_]+|Side\.\w+)[) ]*($|[;?])/;
const POSITION = /row|col|size|index|idx|pos|target|\b[a-z]\d?\b/i;
const NUMBER_OF_SIZE = /(?<![\w$.])(3|4|15|16)(?![\w.])/;
/** A bound that leaves out an edge: a start at 1, an end before the last, or a guard that shuts out 0. */
const NARROW_BOUND = /^for ?\([^;]*= ?1 ?;|[^<>=-]> ?0\b|< ?[\w$.()]+ ?- ?\d|\+ ?\d ?<[^=]/;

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

function factsOf(task: string, failure: Failure, fault: Fault, scene: Scene): Facts {
  return { ...scene, task, failure, fault, moves: failure.replay?.moves ?? [], ran: [...new Set(scene.trail)] };
}

/** For the mistakes that were found by experiment. They come before the line of an error, which only follows from them. */
function byCause(facts: Facts): Clue[] {
  const id = facts.failure.mistake?.id;
  if (id === "fixed-size") return fixedNumbers(facts).map((each) => ({ ...each, beforeError: true }));
  if (id === "keeps-state") return keptState(facts, MEANT_TO_LAST);
  return id === "wrong-on-some-sides" ? useOfSide(facts).map((each) => ({ ...each, beforeError: true })) : [];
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
    return ran.some((statement) => name !== undefined && statement.code.match(/[\w$]+/g)?.includes(name));
  };
  const constants = statements.filter((each) => each.kind === "plain" && !functionOf(each) && isUsed(each));
  // A loop's bound is the usual place. Of other lines, one inside a loop overwrites what stands before it.
  const rank = (each: Statement): number =>
    each.kind === "loop" ? 0 : ancestorsOf(each).some(({ kind }) => kind === "loop") ? 1 : 2;
  return [...ran, ...constants]
    .sort((a, b) => rank(a) - rank(b))
    .flatMap((statement) => {
      const number = NUMBER_OF_SIZE.exec(statement.code)?.[1];
      return number ? clue(statement, worded("2048.suspect.fixed-number", { number, size: failure.board.length })) : [];
    });
}

function useOfSide(facts: Facts): Clue[] {
  const { ran, task } = facts;
  const turn = ran.find(({ code }) => TURNS.test(code));
  if (turn) {
    const position = ran.slice(ran.indexOf(turn)).find(({ code }) => READS_POSITION.test(code));
    return clue(position, worded("2048.suspect.true-position", { line: turn.line }));
  }
  const choice = ran.find(({ kind, code }) => kind === "branch" && CHOOSES_BY_SIDE.test(code));
  if (choice) return clue(choice, worded("2048.suspect.chooses-by-side"));
  if (ran.some(({ code }) => /\b(side|Side)\b/.test(code))) return [];
  const start = ran.find(
    (each) => functionOf(each)?.name === task && (each.kind === "loop" || /\bboard\b/.test(each.code)),
  );
  return clue(start, worded("2048.suspect.side-unused"));
}

function wrongMove(facts: Facts): Clue[] {
  const { failure, moves } = facts;
  const side = failure.sides.at(-1) ?? "NORTH";
  const wrong = firstWrongMove(moves, failure.before ?? failure.board, failure.expected.board, side);
  if (wrong === undefined) return [];
  const { move, why } = wrong;
  const here = clue(placeOf(move), worded(`2048.suspect.move.${why}`, valuesOf(move)));
  if (why !== "wrong-merge") return here;
  const comparison = lastComparison(trailBefore(move, facts), facts);
  return [
    ...clue(comparison, worded("2048.suspect.allows-merge", { ...valuesOf(move), line: move.line ?? 0 })),
    ...here,
  ];
}

function wrongBoard(facts: Facts): Clue[] {
  const { moves, failure } = facts;
  // One term's board lets a tile merge with itself.
  const ontoItself = moves.find((move) => move.effect === "merged" && String(move.from) === String(targetOf(move)));
  if (ontoItself) return clue(placeOf(ontoItself), worded("2048.suspect.move.stays", valuesOf(ontoItself)));
  const wrong = facts.task === "tilt" ? wrongMove(facts) : [];
  if (wrong.length > 0) return wrong;
  const [given, actual] = [failure.before ?? failure.board, failure.actual?.board ?? []];
  const guard = moves.length === 0 && sameRows(given, actual) ? returnOf(facts, facts.task)?.parent : undefined;
  if (guard?.kind === "branch") return clue(guard, worded("2048.suspect.returns-unmoved"));

  const surplus = tilesOf(actual.flat()).length - tilesOf(failure.expected.board.flat()).length;
  if (surplus > 0) return missingMerge(facts);
  if (surplus < 0) return clue(lastComparison(facts.trail, facts), worded("2048.suspect.too-few-tiles"));
  // Code that writes to an array, or that builds a new board, makes no move that could be judged.
  if (sameRows(moves.at(-1)?.board ?? given, actual)) return missingMove(facts, actual);
  const look = facts.trail.findLast(({ kind, code }) => kind !== "plain" && READS_ARRAY.test(code));
  return [...clue(look, worded("2048.suspect.last-look")), ...skippedWhenFailing(facts)];
}

/** A merge is known by the points that it gives. Only what ran since the last one can tell why the next was not made. */
function missingMerge(facts: Facts): Clue[] {
  const { moves, statements, trail } = facts;
  const lastMerge = moves.findLast(({ effect }) => effect === "merged");
  const since = lastMerge ? trail.slice(trailBefore(lastMerge, facts).length) : trail;
  const scoring = statements.filter(({ code }) => ADDS_POINTS.test(code));
  const gate = since.some((each) => scoring.includes(each)) ? undefined : firstGate(scoring, since);
  return [
    ...clue(gate, worded("2048.suspect.stops-merge")),
    ...clue(lastComparison(since, facts), worded("2048.suspect.last-comparison")),
  ];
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
  return [...skippedWhenFailing(facts), ...clue(firstGate(moving, trail), worded("2048.suspect.stops-move"))];
}

/** The first condition that was reached on the way to one of these statements, or else the first loop. */
function firstGate(wanted: Statement[], trail: Statement[]): Statement | undefined {
  const gates = wanted.flatMap((statement) => gateOf(statement, new Set(trail)) ?? []);
  return gates.find(({ kind }) => kind === "branch") ?? gates[0];
}

function wrongScore(facts: Facts): Clue[] {
  const { ran, moves, failure } = facts;
  const values = { gained: String(failure.actual?.gained), expected: String(failure.expected.gained) };
  const scoring = ran.filter(
    (each) => SCORES.test(each.code) && !/^(Model|constructor)$/.test(functionOf(each)?.name ?? "Model"),
  );
  if (scoring.length > 0) return scoring.flatMap((each) => clue(each, worded("2048.suspect.scores", values)));
  const merge = moves.find(({ effect }) => effect === "merged");
  return merge ? clue(placeOf(merge), worded("2048.suspect.move.unscored", valuesOf(merge))) : [];
}

function wrongChanged(facts: Facts): Clue[] {
  const { task, failure, moves, trail } = facts;
  const answer = failure.actual?.changed;
  if (typeof answer !== "boolean") return wrongReturn(facts, task);
  const origin = originOfAnswer(facts, task, answer);
  if (answer) return clue(origin, worded("2048.suspect.says-changed"));
  const move = moves.find(({ effect }) => effect === "moved" || effect === "merged");
  const unrecorded = move ? clue(placeOf(move), worded("2048.suspect.move.unrecorded", valuesOf(move))) : [];
  const isLater = move && origin && trail.lastIndexOf(origin) > trailBefore(move, facts).length;
  return isLater ? [...clue(origin, worded("2048.suspect.says-unchanged")), ...unrecorded] : unrecorded;
}

function leftTurned(facts: Facts): Clue[] {
  const turn = facts.trail.findLast(({ code }) => TURNS.test(code));
  const exit = clue(returnOf(facts, facts.task), worded("2048.suspect.leaves-turned"));
  const last = clue(turn, worded("2048.suspect.last-turn"));
  // A second turn that was meant to undo the first is likelier at fault than the way out.
  return facts.ran.filter(({ code }) => TURNS.test(code)).length > 1 ? [...last, ...exit] : [...exit, ...last];
}

function movesAtAll({ moves: [move] }: Facts): Clue[] {
  return move ? clue(placeOf(move), worded("2048.suspect.move.in-question", valuesOf(move))) : [];
}

function wrongAnswer(facts: Facts): Clue[] {
  const { task, failure, ran } = facts;
  const answer = failure.actual?.answer;
  if (typeof answer !== "boolean") return wrongReturn(facts, task);
  if (answer) {
    const origin = originOfAnswer(facts, task, true);
    const condition = origin?.parent?.kind === "branch" ? origin.parent : origin;
    return [...clue(condition, worded("2048.suspect.says-yes")), ...wrongReturn(facts, task)];
  }

  const isAboutPairs = task === "atLeastOneMoveExists" && !(failure.before ?? failure.board).flat().includes(0);
  const looks = isAboutPairs ? comparesTiles : task === "maxTileExists" ? readsValue : testsForGap;
  const comparisons = ran.filter(looks);
  // The loops may be in a helper that is handed the comparison.
  const loops = ran.filter(
    (each) => each.kind === "loop" && !(isAboutPairs && functionOf(each)?.name === "emptySpaceExists"),
  );
  const bounds = [...new Set([...comparisons.flatMap((each) => [each, ...ancestorsOf(each)]), ...loops])].filter(
    ({ kind, code }) => (kind === "loop" || kind === "branch") && NARROW_BOUND.test(code),
  );
  // A `return` inside a loop ends the search before every cell is seen.
  const returned = returnOf(facts, task);
  const isEarly = returned && ancestorsOf(returned).some(({ kind }) => kind === "loop");
  const missed = worded(isAboutPairs ? "2048.suspect.never-compared" : "2048.suspect.never-looked");
  return [
    ...(isEarly ? clue(returned, worded("2048.suspect.returns-early")) : []),
    ...bounds.flatMap((each) => clue(each, comparisons.includes(each) ? missed : worded("2048.suspect.narrow-bound"))),
    ...comparisons.flatMap((each) => clue(each, missed)),
    ...wrongReturn(facts, task),
  ];
}

/** A helper that is nothing but the comparison can hardly be wrong, so the line that asks it stands for it. */
function lastComparison(trail: Statement[], { statements }: Facts): Statement | undefined {
  const comparison = trail.findLast(comparesTiles);
  const helper = comparison?.parent?.kind === "function" ? comparison.parent : undefined;
  if (!comparison || !helper || statements.filter(({ parent }) => parent === helper).length > 1) return comparison;
  return trail.slice(0, trail.lastIndexOf(comparison)).findLast((each) => calls(each, helper)) ?? comparison;
}

/** Whether it asks if two values are equal, neither of which is a constant or a position. */
function comparesTiles({ code }: Statement): boolean {
  return code.split(/&&|\|\|/).some((part) => {
    const sides = part.replace(/^(if|while|return) ?/, "").split(/ ?[!=]==? ?/);
    if (sides.length !== 2 || sides.some((side) => CONSTANT.test(side)) || /[sS]tring/.test(part)) return false;
    return /val(?!id)|\]/i.test(part) || !POSITION.test(part);
  });
}

function readsValue({ code }: Statement): boolean {
  return /[=<>]=|[<>] /.test(code) && /val(?!id)|MAX/i.test(code);
}

function testsForGap({ code, kind }: Statement): boolean {
  return kind !== "loop" && /\bnull\b|\bundefined\b|![\w$.]*tile/.test(code);
}

/** The part of the trail before a move. The moves are those of the last call, so they are matched from the end. */
function trailBefore(move: Move, { moves, trail }: Facts): Statement[] {
  let end = trail.length;
  for (const { file, line = 0 } of moves.slice(moves.indexOf(move)).toReversed()) {
    const holdsMove = (each: Statement): boolean =>
      each.file === file && each.line <= line && line <= each.lastLine && MOVES.test(each.code);
    end = Math.max(0, trail.slice(0, end).findLastIndex(holdsMove));
  }
  return trail.slice(0, end);
}

function placeOf({ file, line }: Move): Clue["at"] | undefined {
  return file !== undefined && line !== undefined ? { file, line } : undefined;
}

function valuesOf(move: Move): { value: number; from: string; to: string } {
  return { value: move.value, from: `(${move.from.join(", ")})`, to: `(${targetOf(move).join(", ")})` };
}
