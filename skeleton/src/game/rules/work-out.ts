// How rules.json is made. The game never runs this: it needs a solution that is right, which only the course has.
import { Side } from "../../side.js";
import { DirectTasks, type YourCode } from "../tasks/direct-tasks.js";
import type { Tasks } from "../tasks/tasks.js";
import { breachesOf, LAWS, type Law } from "./laws.js";
import {
  boardOf,
  boardsToTilt,
  DRILLS,
  mixedBoards,
  PRACTICE_SCORE,
  type Practice,
  USUAL_SIZE,
  valuesBelow,
} from "./practice.js";
import type { Rules } from "./rules.js";

const SIZES = [2, 3, 4, 5, 6, 7, 8];
const LARGEST_TILE = 2 ** 30;
const BOARDS_PER_VALUE = 4;

/** The rules that `reference` follows, as far as the game needs to know them. It throws whatever `reference` throws. */
export async function workOutRules(reference: YourCode): Promise<Rules> {
  const tasks = new DirectTasks(reference);
  const winningTile = await findWinningTile(tasks);
  const laws = Object.fromEntries(LAWS.map((law) => [law, true])) as Rules["laws"];
  const fingerprints: Rules["fingerprints"] = {};

  for (const size of SIZES) {
    const practice = { size, winningTile };
    for (const law of await lawsBrokenBy(tasks, practice)) laws[law] = false;
    const drills = DRILLS.map(async (drill) => [drill, await tasks.practise(drill, practice)]);
    fingerprints[size] = Object.fromEntries(await Promise.all(drills));
  }
  return { winningTile, laws, fingerprints };
}

async function findWinningTile(tasks: Tasks): Promise<number | null> {
  for (let value = 2; value <= LARGEST_TILE; value *= 2) {
    const alone = boardOf(USUAL_SIZE, (x, y) => (x + y === 0 ? value : 0));
    if (await tasks.ask("maxTileExists", alone)) return value;
  }
  return null;
}

/** A law that is wrongly taken to hold would be a false alarm, so this looks at more boards than a drill does. */
async function lawsBrokenBy(tasks: Tasks, practice: Practice): Promise<Set<Law>> {
  const mixed = valuesBelow(practice.winningTile).flatMap((value) =>
    mixedBoards(practice.size, BOARDS_PER_VALUE, [0, 2, value, value]),
  );
  // A game never has an empty board.
  const boards = [...boardsToTilt(practice), ...mixed].filter((rows) => rows.flat().some(Boolean));
  const broken = new Set<Law>();

  for (const [index, rows] of boards.entries()) {
    const score = index % 2 === 0 ? 0 : PRACTICE_SCORE;
    const tilts = await Promise.all(Object.values(Side).map((side) => tasks.tilt(rows, score, side)));
    for (const { law } of tilts.flatMap((after) => breachesOf(rows, score, after))) broken.add(law);
    const canMove = tilts.some(({ changed }) => changed);
    if (canMove !== (await tasks.ask("atLeastOneMoveExists", rows))) broken.add("agreesOnMoves");
  }
  return broken;
}
