import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import * as reference from "../../reference/model.js";
import { Board } from "../../skeleton/src/board.js";
import { Controller } from "../../skeleton/src/game/controller.js";
import { Game } from "../../skeleton/src/game/game.js";
import { openingPosition } from "../../skeleton/src/game/new-tile.js";
import { foreseeing, gridOf } from "../../skeleton/src/game/search/lines.js";
import type { GameState, Settings } from "../../skeleton/src/game/state.js";
import { DirectTasks, type YourCode } from "../../skeleton/src/game/tasks/direct-tasks.js";
import { Side } from "../../skeleton/src/side.js";
import { Tile } from "../../skeleton/src/tile.js";
import { ROOT } from "../support/cli.js";

const SETTINGS = { size: 4, seed: "a", onlyTwos: false };
const rowsOf = (text: string) => text.split("/").map((row) => row.trim().split(" ").map(Number));
const tilesOf = (game: Game) => game.state.position.rows.flat().filter(Boolean);

function gameWith(code: YourCode = {}, settings: Partial<Settings> = {}) {
  return new Game(new DirectTasks({ ...reference, ...code }), { ...SETTINGS, ...settings });
}

async function gameAt(text: string, code: YourCode = {}, score = 100) {
  const rows = rowsOf(text);
  const game = gameWith(code, { size: rows.length, onlyTwos: true });
  game.resume([{ rows, score, status: "playing", dice: 1 }]);
  return game;
}

async function play(game: Game, keys: string | string[]) {
  const controller = new Controller(game, 0);
  await Promise.all([...keys].map((key) => controller.press(key)));
  return game.state;
}

/** The reference's Model, with something done after each tilt. What that returns, if anything, is the answer. */
function tiltThen(spoil: (model: reference.Model, changed: boolean) => unknown): YourCode {
  class Model extends reference.Model {
    override tilt(side: Side) {
      const changed = super.tilt(side);
      return (spoil(this, changed) ?? changed) as boolean;
    }
  }
  return { Model };
}

describe("new tiles", () => {
  const openings = (onlyTwos: boolean) =>
    Array.from({ length: 2000 }, (_, seed) => openingPosition({ size: 4, seed: String(seed), onlyTwos }).rows.flat());

  it("are two at the start, one in ten a 4, in any cell alike", () => {
    const all = openings(false);
    expect(new Set(all.map((cells) => cells.filter(Boolean).length))).toEqual(new Set([2]));
    expect(new Set(all.flat())).toEqual(new Set([0, 2, 4]));
    expect(Math.abs(all.flat().filter((value) => value === 4).length - 400)).toBeLessThan(60);
    for (let cell = 0; cell < 16; cell++) {
      expect(Math.abs(all.filter((cells) => cells[cell]).length - 250)).toBeLessThan(60);
    }
  });

  it("can be 2s only", () => {
    expect(new Set(openings(true).flat())).toEqual(new Set([0, 2]));
  });

  it("come only after a tilt that changed the board", async () => {
    const game = await gameAt("8 0 0 / 0 0 0 / 0 0 0");
    expect((await play(game, "wa")).happening).toEqual({ kind: "blocked", side: "WEST" });
    expect([tilesOf(game), game.state.canUndo]).toEqual([[8], false]);
    await play(game, "d");
    expect(tilesOf(game).sort()).toEqual([2, 8]);
  });

  it("follow the seed, and nothing else", async () => {
    const after = async (seed?: string) => (await play(gameWith({}, { seed }), "wasd".repeat(8))).position;
    expect(await after("monday")).toEqual(await after("monday"));
    expect((await after("monday")).rows).not.toEqual((await after("tuesday")).rows);
    expect(await after()).not.toEqual(await after());
  });
});

describe("a game", () => {
  it("is won at 2048, which sets the best score and ends the moves", async () => {
    const game = await gameAt("1024 1024 0 / 0 0 0 / 2 2 0");
    const won = await play(game, "a");
    expect(won).toMatchObject({ best: 2152, position: { status: "won", score: 2152 } });
    expect(await play(game, "dhp")).toMatchObject({ position: won.position, autoplay: false });
    expect(await play(game, "n")).toMatchObject({ best: 2152, canUndo: false, position: { score: 0 } });
  });

  it("is lost when no move exists, which undo takes back", async () => {
    const game = await gameAt("0 8 / 16 32");
    expect(await play(game, "a")).toMatchObject({ position: { status: "lost" } });
    expect((await play(game, "u")).position).toMatchObject({ status: "playing", rows: rowsOf("0 8 / 16 32") });
  });

  it("keeps the best score as soon as it is passed, and never lowers it", async () => {
    const game = gameWith();
    game.offerBest(8);
    const { score } = (await play(game, "wasd".repeat(5))).position;
    expect(score).toBeGreaterThan(8);
    game.offerBest(12);
    expect(await play(game, "uuuun")).toMatchObject({ best: score, position: { score: 0 } });
  });

  it("asks again whether a resumed game is over", async () => {
    const game = await gameAt("2 4 / 8 16");
    await game.warmUp();
    expect(game.state).toMatchObject({ problem: undefined, position: { status: "lost" } });
  });

  it("finishes a move whose emptySpaceExists fails, and sees later that it was the last", async () => {
    let calls = 0;
    const game = await gameAt("0 8 / 16 32", { emptySpaceExists: () => (calls++ === 0 ? undefined : false) });
    const { problem, position } = await play(game, "a");
    expect([problem, position.rows]).toEqual([expect.stringMatching(/^emptySpaceExists /), rowsOf("8 2 / 16 32")]);
    expect(await play(game, "a")).toMatchObject({ problem: undefined, position: { status: "lost" } });
  });

  it("undoes every move, and gives the same tiles again", async () => {
    const game = gameWith();
    const start = game.state.position;
    const end = (await play(game, "asdwasdw")).position;
    expect(await play(game, "u".repeat(9))).toMatchObject({ position: start, happening: { kind: "nothing-to-undo" } });
    expect((await play(game, "asdwasdw")).position).toEqual(end);
  });

  it("takes arrows, letters and capitals alike, and tells every view", async () => {
    const game = gameWith();
    const seen: GameState[][] = [[], []];
    for (const states of seen) game.addView({ show: (state) => states.push(state) });
    await play(game, ["up", "left", "down", "right", "constructor"]);
    expect(seen[0].map(({ happening }) => ("side" in happening ? happening.side : happening.kind))).toEqual(
      "started NORTH WEST SOUTH EAST unknown-key".split(" "),
    );
    expect(seen[1]).toEqual(seen[0]);
    expect((await play(gameWith(), "WAsd")).position).toEqual(game.state.position);
  });

  it("tells a view where each tile went", async () => {
    const { happening } = await play(await gameAt("0 0 0 / 2 2 8 / 0 0 0"), "d");
    const slide = (value: number, from: number, to: number) => ({
      value,
      from: { x: from, y: 1 },
      to: { x: to, y: 1 },
    });
    expect(happening).toMatchObject({ gained: 4, slides: [slide(2, 0, 1), slide(2, 1, 1), slide(8, 2, 2)] });
  });
});

describe("the search", () => {
  it("autoplays to 2048", async () => {
    expect((await play(gameWith(), "p")).position.status).toBe("won");
  });

  it("stops when the player moves", async () => {
    expect(await play(gameWith(), "pa")).toMatchObject({ autoplay: false, position: { status: "playing" } });
  });

  it.each([2, 3, 4, 5, 8])("foresees what the Model does on a board of size %i", async (size) => {
    const tilt = (rows: number[][], side: Side) => {
      const model = new reference.Model(Board.fromRows(rows));
      return { changed: model.tilt(side), rows: model.board.toRows(), score: 0, slides: [] };
    };
    const game = gameWith({}, { size });
    await play(game, "wasd".repeat(40));
    for (const side of Object.values(Side)) {
      const foresee = foreseeing(tilt, side, size);
      for (const { rows } of game.positions) {
        const after = tilt(rows, side);
        expect(foresee(gridOf(rows))).toEqual(after.changed ? gridOf(after.rows) : null);
      }
    }
  });

  it("follows the Model that it is given, and changes nothing", async () => {
    class Backwards extends reference.Model {
      override tilt(side: Side) {
        return super.tilt({ NORTH: Side.SOUTH, SOUTH: Side.NORTH, EAST: Side.WEST, WEST: Side.EAST }[side]);
      }
    }
    const text = "2 4 0 / 8 16 0 / 32 64 0";
    const hinted = (side: string) => ({ happening: { kind: "hint", side }, position: { rows: rowsOf(text) } });
    expect(await play(await gameAt(text), "h")).toMatchObject(hinted("EAST"));
    expect(await play(await gameAt(text, { Model: Backwards }), "h")).toMatchObject(hinted("WEST"));
  });
});

describe("a wrong task is named", () => {
  const OPEN = "2 2 0 / 4 0 0 / 0 0 0";
  it.each<[string, YourCode, string, string]>([
    ["tilt(Side.WEST) returned false, but it changed", tiltThen(() => false), OPEN, "a"],
    ["tilt(Side.NORTH) returned true, but the board did not", tiltThen(() => true), OPEN, "w"],
    ["tilt returned a value of type number", tiltThen(() => 1), OPEN, "a"],
    ["tilt(Side.WEST) merged tiles, but the score", tiltThen((model) => void (model.score = 100)), OPEN, "a"],
    ["tilt(Side.SOUTH) changed the score", tiltThen((model) => void model.score++), OPEN, "s"],
    ["tilt left the score at NaN", tiltThen((model) => void (model.score = Number.NaN)), OPEN, "a"],
    ["perspective at Side.EAST", tiltThen(({ board }) => board.setViewingPerspective(Side.EAST)), OPEN, "a"],
    ["add up to 8, and left 10", tiltThen(({ board }) => board.addTile(new Tile(2, 2, 0))), OPEN, "a"],
    ["tilt made a tile whose value", tiltThen(({ board }) => board.addTile(new Tile(Number.NaN, 2, 0))), OPEN, "a"],
    ["maxTileExists changed the board", { maxTileExists: (board) => board.move(2, 0, new Tile(4, 0, 2)) }, OPEN, "a"],
    ["tilt is missing", { Model: undefined }, OPEN, "h"],
    ["maxTileExists is missing", { maxTileExists: undefined }, OPEN, "a"],
    ["emptySpaceExists returned false, but there was room", { emptySpaceExists: () => false }, OPEN, "a"],
    ["atLeastOneMoveExists returned false, but tilt(", { atLeastOneMoveExists: () => false }, OPEN, "a"],
    ["atLeastOneMoveExists returned true, but tilt", { atLeastOneMoveExists: () => true }, "2 4 / 8 16", "a"],
    ["atLeastOneMoveExists returned true, but tilt", { atLeastOneMoveExists: () => true }, "2 4 / 8 16", "p"],
  ])("%s (%#)", async (words, code, rows, keys) => {
    const game = await gameAt(rows, code);
    expect(await play(game, keys)).toMatchObject({ problem: expect.stringContaining(words), autoplay: false });
    expect((await play(game, "n")).problem).toBeUndefined();
  });

  it.each(["emptySpaceExists", "maxTileExists", "atLeastOneMoveExists"])("%s, before the first move", async (task) => {
    for (const answer of [true, false]) {
      const game = gameWith({ [task]: () => answer });
      await game.warmUp();
      expect(game.state.warning).toMatch(new RegExp(`^${task} gets a practice board wrong`));
    }
  });
});

it("never reads a Board's cells, turns it or knows the winning tile, so there is no task to copy", () => {
  const folder = join(ROOT, "skeleton", "src", "game");
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".ts"));
  expect(files.length).toBeGreaterThan(20);
  const telltale = /\.tile\(|setViewingPerspective|MAX_PIECE|[=>(] ?2048|score \+=|reference\/|checks\//;
  expect(files.filter((file) => telltale.test(readFileSync(join(folder, file), "utf8")))).toEqual([]);
});

it("plays on a Model whose score can only be read, which the grader accepts too", async () => {
  class Model {
    private readonly inner: reference.Model;
    constructor(readonly board: Board) {
      this.inner = new reference.Model(board);
    }
    get score() {
      return this.inner.score;
    }
    tilt = (side: Side) => this.inner.tilt(side);
  }
  const { position } = await play(await gameAt("2 2 / 0 0", { Model } as YourCode), "a");
  expect([position.rows[0][0], position.score]).toEqual([4, 104]);
});
