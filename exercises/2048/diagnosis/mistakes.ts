// The names of mistakes, and which sentence goes with each. A sentence says which rule is broken and what to look at,
// and never gives the code. Where the case or its moves show more than the name does, a more exact sentence is chosen.

import type { Mistake } from "../../../grader/contracts/result.js";
import type { Trace } from "../../../grader/contracts/run.js";
import { listOf } from "../../../grader/messages/index.js";
import type { Message, Values, Worded } from "../../../grader/messages/message.js";
import type { Rows, SideName, TaskId } from "../cases/case.js";
import type { Move } from "../cases/failure.js";
import { holds, nameCells, PIECES } from "../cases/pieces.js";
import { movesOf } from "../cases/trace.js";
import { coded, worded } from "../messages/index.js";
import type { Confusion } from "./directions.js";
import { firstStaleMove, harmfulTurn } from "./moves.js";

/** The values of `failure.mistake.id`. They are part of the result format: add to them, but rename none. */
const MISTAKE_IDS = [
  "changes-board",
  "counts-non-neighbours",
  "fixed-size",
  "keeps-state",
  "leaves-gap",
  "merges-across-tile",
  "merges-twice",
  "merges-wrong-pair",
  "misses-cells",
  "misses-merge",
  "misses-pairs",
  "moves-nothing",
  "moves-onto-different-tile",
  "moves-stale-tile",
  "moves-wrong-way",
  "off-board",
  "perspective-not-reset",
  "reads-empty-cell",
  "reports-change-without-moving",
  "reports-no-change",
  "returns-non-boolean",
  "swaps-column-and-row",
  "wrong-on-some-sides",
  "wrong-score",
] as const;

export type MistakeId = (typeof MISTAKE_IDS)[number];

/** What an experiment showed to lie behind a mistake. */
export type Cause = Confusion | "far-partner";

interface Facts {
  task: TaskId;
  /** As it stood before the call that went wrong. */
  board: Rows;
  side: SideName;
  trace?: Trace;
  /** The sides on which this case goes wrong, where it is right on others. */
  wrongSides?: SideName[];
  cause?: Cause;
}

export function isMistakeId(id: string): id is MistakeId {
  return MISTAKE_IDS.some((known) => known === id);
}

/** Undefined where this case does not show what the mistake's sentence would have to point at. */
export function describeMistake(id: MistakeId, facts: Facts): Mistake | undefined {
  const sentence = (facts.trace && fromTrace(id, facts.trace, facts)) ?? fromCase(id, facts);
  return sentence && { id, ...sentence };
}

function fromTrace(id: MistakeId, trace: Trace, { board, side }: Facts): Worded | undefined {
  const moves = movesOf(trace);
  const ownCell = moves.findLast(({ effect }) => effect === "stayed");
  switch (id) {
    case "reports-change-without-moving":
      return ownCell && worded(`2048.mistake.${id}.own-cell`, aboutMove(ownCell));
    case "moves-nothing":
      return ownCell && worded(`2048.mistake.${id}.own-cell`);
    case "misses-merge":
      return moves.length > 0 || holds(board, PIECES.gap) ? undefined : worded(`2048.mistake.${id}.full-board`);
    case "moves-stale-tile": {
      const stale = firstStaleMove(moves);
      return stale && worded(`2048.mistake.${id}`, aboutMove(stale));
    }
    case "wrong-on-some-sides": {
      const turn = harmfulTurn(trace, side);
      const values = turn && { predicate: turn.turnedBy, found: named(turn.found), left: named(turn.perspective) };
      return values && worded(`2048.mistake.${id}.turned`, values);
    }
    default:
      return undefined;
  }
}

function fromCase(id: MistakeId, { task, board, wrongSides, cause }: Facts): Worded | undefined {
  switch (id) {
    case "moves-stale-tile":
      return undefined;
    case "wrong-on-some-sides":
      return wrongSides && worded(`2048.mistake.${id}`, { sides: listOf(wrongSides.map(named), "or") });
    case "fixed-size":
      return worded(`2048.mistake.${id}`, { size: board.length });
    case "off-board":
      return worded(`2048.mistake.${id}`, { last: board.length - 1 });
    case "misses-pairs": {
      const cells = nameCells(board, PIECES.pair);
      return cells.length === 0 ? undefined : worded(`2048.mistake.${id}`, { cells: listOf(cells) });
    }
    case "misses-cells": {
      // No tile is larger than the one that wins, whichever that is.
      const value = task === "maxTileExists" ? Math.max(...board.flat()) : 0;
      const [cell] = nameCells(board, [String(value)]);
      if (cell === undefined) return undefined;
      return value === 0 ? worded(`2048.mistake.${id}`, { cell }) : worded(`2048.mistake.${id}.tile`, { value, cell });
    }
    case "swaps-column-and-row":
      return worded(`2048.mistake.${id}`, { call: cause?.replace("swapped-in-", "") ?? "both" });
    case "merges-across-tile":
      return worded(cause === "far-partner" ? `2048.mistake.${id}.far-partner` : `2048.mistake.${id}`);
    default:
      return worded(`2048.mistake.${id}`);
  }
}

function aboutMove({ value, from, line = 0 }: Move): Values {
  return { value, cell: `(${from.join(", ")})`, line };
}

function named(side: SideName): Message {
  return coded(`2048.side.${side}`);
}
