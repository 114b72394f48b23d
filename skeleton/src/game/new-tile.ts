import { diceFrom, roll } from "./dice.js";
import type { Cell, Position, Settings } from "./state.js";

export function chanceOfFour({ onlyTwos }: Settings): number {
  return onlyTwos ? 0 : 0.1;
}

/** Puts a 2 or a 4 in a cell that the dice choose. `cell` is undefined if there was none to choose. */
export function withNewTile(position: Position, settings: Settings): { position: Position; cell?: Cell } {
  const choices = position.rows.flatMap((values, y) => values.flatMap((value, x) => (value ? [] : [{ x, y }])));
  const [where, rolledOnce] = roll(position.dice);
  const [which, dice] = roll(rolledOnce);

  const cell = choices.at(Math.floor(where * choices.length));
  const rows = structuredClone(position.rows);
  if (cell) rows[cell.y][cell.x] = which < chanceOfFour(settings) ? 4 : 2;
  return { position: { ...position, rows, dice }, cell };
}

/** How a game begins: with two tiles. */
export function openingPosition(settings: Settings): Position {
  const rows = Array.from({ length: settings.size }, () => new Array<number>(settings.size).fill(0));
  const empty: Position = { rows, score: 0, status: "playing", dice: diceFrom(settings.seed) };
  const withOneTile = withNewTile(empty, settings).position;
  return withNewTile(withOneTile, settings).position;
}
