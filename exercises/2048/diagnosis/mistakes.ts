// Each message says which rule is broken and what to look at. None gives the code.

import type { Mistake } from "../../../grader/common/result.js";
import { findCell, findPair } from "../cases/boards.js";
import type { Rows, SideName, TaskId } from "../cases/case.js";

interface Facts {
  task: TaskId;
  board: Rows;
  /** The sides on which this case goes wrong, where it is right on others. */
  wrongSides?: SideName[];
}

const MESSAGES = {
  "reports-change-without-moving": () =>
    "tilt must return true only if the board changed, and here nothing moved. Look at where you record a change: does that also happen for a tile that stays where it is?",
  "reports-no-change": () =>
    "tilt must return true whenever the board changed, by a slide or by a merge, in any column. Follow your record of a change from the move to the return: is it missed, or overwritten later?",
  "merges-across-tile": () =>
    "A tile can merge only with the first tile that it meets, and here one passed another to merge. Look at where your search for a partner stops.",
  "merges-twice": () =>
    "A tile that was made by a merge cannot merge again in the same tilt. Look at how your code remembers that a tile has merged, and at whether every merge is remembered.",
  "merges-wrong-pair": () =>
    "Of three equal tiles, the two nearest to the side of the tilt merge. Look at the order in which you visit the tiles of a column.",
  "misses-merge": () =>
    "Two equal tiles that meet must merge, and here they stayed apart. Look at each condition that can stop a merge, and at which one holds on this board.",
  "leaves-gap": () =>
    "Every tile slides as far as it can, and here one stopped short. Look at how you choose where a tile ends up, also after the tiles ahead of it have moved or merged.",
  "moves-onto-different-tile": () =>
    "A tile may move only to an empty cell or onto an equal tile. Look at what is in the target cell at the moment of the move, and at whether your loop goes on after the tile has already moved.",
  "wrong-score": () =>
    "Each merge adds the value of the new tile to the score, and nothing else changes it. Look at every place where you change the score, and at which value you use there.",
  "wrong-on-some-sides": ({ wrongSides = [] }: Facts) =>
    `The rules are the same for every side, but your code gets this wrong only when tilting ${listSides(wrongSides)}. Look at how you use the side. board.tile and board.move follow the viewing perspective; tile.col and tile.row do not.`,
  "perspective-not-reset": () =>
    "The board must be viewed from north again when your code returns. Look at every way out of the function, early returns too.",
  "keeps-state": () =>
    "Each call must depend only on the board and the score as they stand, but here something is left over from an earlier call or from another model. Look at fields and at variables outside your functions: when are they set back, and do all models share them?",
  "fixed-size": ({ board }: Facts) =>
    `Your code must work on a board of any size, and goes wrong on this ${board.length}x${board.length} one. Look for a number such as 3 or 4, or a list of cases, that takes the size for granted.`,
  "off-board": ({ board }: Facts) =>
    `Columns and rows go from 0 to ${board.length - 1}, and your code asked for a cell outside them. Look at the bounds of your loops, and at what happens next to an edge.`,
  "reads-empty-cell": () =>
    "An empty cell holds null, not a tile, so it has no value. Look at where you use a tile without first finding out whether there is one.",
  "misses-cells": ({ task, board }: Facts) =>
    `Every cell counts, and your code overlooked ${overlooked(task, board)}. Look at where your loops start and end, and at whether you return before all cells are seen.`,
  "misses-pairs": ({ board }: Facts) =>
    `Any two equal neighbours allow a move, and your code overlooked those in ${findPair(board)}. Look at which pairs your loops compare, in both directions and along each edge.`,
  "counts-non-neighbours": () =>
    "Only tiles that share an edge can merge, but your code compares cells that do not. Write down which cells it compares for one tile: check the order of column and row, diagonals, and what happens at an edge.",
  "changes-board": () =>
    "This function only answers a question, so it must leave every tile where it is. Look at where it moves tiles or tilts the board.",
  "returns-non-boolean": () =>
    "The result must be exactly true or false. Look at every way out of the function: does each return something, and is it a boolean?",
} satisfies Record<string, (facts: Facts) => string>;

/** The values of `failure.mistake.id`. They are part of the result format: add to them, but rename none. */
export type MistakeId = keyof typeof MESSAGES;

export function isMistakeId(id: string): id is MistakeId {
  return Object.hasOwn(MESSAGES, id);
}

export function describeMistake(id: MistakeId, facts: Facts): Mistake {
  return { id, message: MESSAGES[id](facts) };
}

function listSides(sides: SideName[]): string {
  const names = sides.map((side) => side.toLowerCase());
  return names.length < 2 ? names.join("") : `${names.slice(0, -1).join(", ")} or ${names.at(-1)}`;
}

function overlooked(task: TaskId, board: Rows): string {
  return task === "maxTileExists"
    ? `the 2048 in ${findCell(board, (value) => value === 2048)}`
    : `the empty cell ${findCell(board, (value) => value === 0)}`;
}
