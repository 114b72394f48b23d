// What the rules for suspect lines look at: the way that the code took, lined up with the moves that it made.
import { type Clue, gateOf } from "../../../grader/judge/diagnosis/clues.js";
import type { Scene } from "../../../grader/judge/diagnosis/scene.js";
import { calls, functionOf, type Statement } from "../../../grader/judge/diagnosis/statements.js";
import type { Fault } from "../cases/engine-types.js";
import type { Failure, Move } from "../cases/failure.js";
import { targetOf } from "../cases/trace.js";
import { MOVES } from "./code-patterns.js";

export interface Facts extends Scene {
  /** Its id, which is the name of its function or method. */
  task: string;
  failure: Failure;
  fault: Fault;
  moves: Move[];
  /** The statements of the trail, each once. */
  ran: Statement[];
}

export function factsOf(task: string, failure: Failure, fault: Fault, scene: Scene): Facts {
  return { ...scene, task, failure, fault, moves: failure.replay?.moves ?? [], ran: [...new Set(scene.trail)] };
}

/** The first condition that was reached on the way to one of these statements, or else the first loop. */
export function firstGate(wanted: Statement[], trail: Statement[]): Statement | undefined {
  const ran = new Set(trail);
  const gates = wanted.flatMap((statement) => gateOf(statement, ran) ?? []);
  return gates.find(({ kind }) => kind === "branch") ?? gates[0];
}

/** The part of the trail before a move. The moves are those of the last call, so they are matched from the end. */
export function trailBefore(move: Move, { moves, trail, statements }: Facts): Statement[] {
  let end = trail.length;
  for (const { file, line = 0 } of moves.slice(moves.indexOf(move)).toReversed()) {
    const holdsMove = (each: Statement): boolean =>
      each.file === file && each.line <= line && line <= each.lastLine && MOVES.test(each.code);
    end = Math.max(0, trail.slice(0, end).findLastIndex(holdsMove));
  }
  // The helpers that work out a move's arguments run after its line is noted.
  const moving = trail[end];
  const asksHelper =
    moving && statements.some((each) => each.kind === "function" && each.name !== "tile" && calls(moving, each));
  const back = trail.findIndex((each, index) => index > end && functionOf(each) === functionOf(moving));
  return trail.slice(0, asksHelper && back !== -1 ? back : end);
}

export function placeOf({ file, line }: Move): Clue["at"] | undefined {
  return file !== undefined && line !== undefined ? { file, line } : undefined;
}

export function valuesOf(move: Move): { value: number; from: string; to: string } {
  return { value: move.value, from: `(${move.from.join(", ")})`, to: `(${targetOf(move).join(", ")})` };
}
