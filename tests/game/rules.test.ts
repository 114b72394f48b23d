// What the game knows of the rules: it warns of every wrong example, and of no solution that follows the course's rules.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { describe, expect, it } from "vitest";
import * as reference from "../../reference/model.js";
import { Board } from "../../skeleton/src/board.js";
import { Controller } from "../../skeleton/src/game/controller.js";
import { Game } from "../../skeleton/src/game/game.js";
import { RULES, type Rules } from "../../skeleton/src/game/rules/rules.js";
import { workOutRules } from "../../skeleton/src/game/rules/work-out.js";
import { DirectTasks, type YourCode } from "../../skeleton/src/game/tasks/direct-tasks.js";
import { describe as describeState } from "../../skeleton/src/game/words.js";
import { Side } from "../../skeleton/src/side.js";
import { Tile } from "../../skeleton/src/tile.js";
import { ROOT } from "../support/cli.js";
import { edited, startingWith } from "../support/sources.js";

/** What a model.ts exports, with the given classes of this test. */
async function load(contents: string): Promise<YourCode> {
  const { outputFiles } = await build({ stdin: { contents, loader: "ts" }, format: "cjs", write: false });
  const module = { exports: {} };
  const run = new Function("module", "require", "console", outputFiles[0].text);
  run(module, () => ({ Board, Side, Tile }), { log() {} });
  return { ...module.exports };
}

async function warmedUp(code: YourCode, size = 4, rules?: Rules) {
  const game = new Game(new DirectTasks(code), { size, seed: "a", onlyTwos: false }, rules);
  await game.warmUp();
  return game;
}

it("rules.json is worked out from the reference (vitest's --update writes it anew)", async () => {
  const text = `${JSON.stringify(await workOutRules(reference), null, 2)}\n`;
  await expect(text).toMatchFileSnapshot(join(ROOT, "skeleton", "src", "game", "rules", "rules.json"));
});

describe("before the first move", () => {
  const folder = join(ROOT, "fixtures", "examples");
  const example = (name: string) => load(readFileSync(join(folder, name), "utf8"));
  const [right, wrong] = [true, false].map((isRight) =>
    readdirSync(folder).filter((name) => name.startsWith("right-") === isRight && !name.includes("never-ends")),
  );

  it.each(wrong)("%s gets a warning, or crashes", async (name) => {
    const code = { ...reference, ...(await example(name)) };
    // Only a worker turns a crash into words. Here it comes out as the error itself, from the example's own code.
    const outcome = await warmedUp(code, name.includes("fixed-size") ? 5 : 4).then(
      ({ state }) => state.warning,
      (error) => error.stack,
    );
    expect(outcome).toMatch(new RegExp(`^${name.split(".")[0]} |\\b${name.split(".")[0]} \\(eval`));
  });

  it.each(right)("%s gets none, on a small board or a large one", async (name) => {
    const code = await example(name);
    for (const size of [2, 6]) expect((await warmedUp(code, size)).state.warning).toBeUndefined();
  });
});

describe("under changed rules", () => {
  const SCORING = "this.score += 2 * tile.value;";
  const ONE_MERGE = edited("mergeable = tile.value;", "mergeable = this.score === before ? tile.value : null;");
  const VARIANTS: [name: string, source: string, brokenLaws: string[], winningTile?: number][] = [
    ["one merge a line", edited("let freeRow", "const before = this.score; let freeRow", ONE_MERGE), []],
    [
      "the far pair of three merges",
      edited(
        "mergeable = tile.value;",
        `const line = this.board.toRows().map((_, at) => at < row && this.board.tile(col, at)?.value).filter(Boolean);
        const run = line.reverse().concat(0).findIndex((value) => value !== tile.value);
        mergeable = run % 2 === 1 ? tile.value : null;`,
      ),
      [],
    ],
    ["no points for 16s", edited(SCORING, `if (tile.value !== 16) ${SCORING}`), ["scoresEveryMerge"]],
    ["a tilt costs a point", startingWith("tilt", "this.score--;"), ["scoresOnlyMerges"]],
    ["128 wins", edited("= 2048", "= 128"), [], 128],
    ["8s never merge", edited("=== mergeable", "=== mergeable && mergeable !== 8"), ["agreesOnMoves"]],
  ];

  it.each(VARIANTS)("%s: no false alarm, and the ordinary rules get a warning", async (_, source, broken, winning) => {
    const code = await load(source);
    const rules = await workOutRules(code);
    expect(rules.winningTile).toBe(winning ?? 2048);
    expect(Object.keys(RULES.laws).filter((law) => !rules.laws[law])).toEqual(broken);
    expect((await warmedUp(reference, 4, rules)).state.warning).toMatch(/gets a practice board wrong/);
    expect(describeState((await warmedUp(code, 4, rules)).state)).toContain(`reach ${rules.winningTile}.`);

    const game = await warmedUp(code, 3, rules);
    const alarms: string[] = [];
    game.addView({ show: ({ problem, warning }) => alarms.push(problem ?? warning ?? "") });
    await new Controller(game, 0).press("p");
    expect(alarms.length).toBeGreaterThan(20);
    expect(alarms.join("")).toBe("");
    expect(describeState(game.state)).toMatch(/^(You win|Game over|No tilt changes)/);
  });
});
