import * as reference from "../../reference/model.js";
import { Game } from "../../skeleton/src/game/game.js";
import { DirectTasks } from "../../skeleton/src/game/tasks/direct-tasks.js";
import type { Row } from "./harness.js";

export async function autoplayGames(games: number): Promise<Row> {
  const started = performance.now();
  let won = 0;
  let moves = 0;
  for (let index = 0; index < games; index++) {
    const game = await autoplay(`game ${index}`);
    if (game.state.position.rows.flat().includes(2048)) won++;
    moves += game.positions.length - 1;
  }
  const msEach = (performance.now() - started) / moves;
  return {
    work: `Autoplay, ${games} seeded games`,
    measured: `${won} reach 2048, at ${msEach.toFixed(2)} ms a move`,
    target: "90% or more, at 50 ms or less",
    met: won >= 0.9 * games && msEach <= 50,
  };
}

/** Each game starts with a search that remembers nothing, as a player's first game does. */
async function autoplay(seed: string) {
  const game = new Game(new DirectTasks(reference), { size: 4, seed, onlyTwos: false });
  while (game.state.position.status === "playing") {
    await game.moveAsHinted();
    if (game.state.problem) throw new Error(game.state.problem);
  }
  return game;
}
