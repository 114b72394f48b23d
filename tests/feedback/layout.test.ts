// One failure, as a student reads it: the mistake and its line first, and nothing that is untrue or says nothing.
import { beforeAll, describe, expect, test } from "vitest";
import { javaTest } from "../../exercises/2048/drawing/java-test.js";
import { forStudent } from "../../grader/contracts/student-view.js";
import { explainCheck } from "../../grader/report/check-text.js";
import { renderHtml } from "../../grader/report/html.js";
import { renderText } from "../../grader/report/text.js";
import { boardOn, openHtml } from "../pages/browsing.js";
import { example } from "../pages/states.js";
import { CHROMIUM } from "../support/browser.js";
import { checkOf, gradeClass, tempFolder } from "../support/cli.js";
import { edited, lineOf, MERGES_TWICE, REFERENCE, startingWith } from "../support/sources.js";

const NOT_RESET = "this.board.setViewingPerspective(Side.NORTH);";
const SOURCES = {
  right: REFERENCE,
  twice: MERGES_TWICE,
  "two-faults": edited(NOT_RESET, "", MERGES_TWICE),
  "own-cell": edited("if (freeRow !== row) changed = true;", "changed = true;"),
  score: edited("score += 2 *", "score +="),
  turned: edited(NOT_RESET, ""),
  typo: edited("if (freeRow !== row)", "if (freerow !== row)"),
  null: edited("if (tile === null) continue;", "if (tile === null) this.board.move(col, row, tile!);"),
  "no-cell": startingWith("tilt", "this.board.move(Number.NaN, 0, this.board.tile(0, 0)!);"),
  stale: example("tilt.moves-stale-tile"),
  sizes: example("tilt.fixed-size"),
  string: `import { Tile } from "./tile.js";\n${edited(
    "this.board.move(col, freeRow, tile);",
    "this.board.move(col, freeRow, new Tile(String(tile.value) as never, tile.col, tile.row));",
  )}`,
};

let results;
beforeAll(async () => {
  const files = Object.entries(SOURCES).map(([id, source]) => [`${id}/model.ts`, source]);
  ({ results } = await gradeClass(tempFolder(Object.fromEntries(files))));
}, 300_000);

const text = (result) => renderText(typeof result === "string" ? results[result] : result, { width: 400 });
const boardsIn = (id: string) => text(id).match(/\+-+\+/g)?.length ?? 0;

/** The result as it would be with these changes to some checks of tilt. */
function withChecks(result, changes: Record<string, object>) {
  const change = (task) => ({ ...task, checks: task.checks.map((check) => ({ ...check, ...changes[check.id] })) });
  return { ...result, tasks: result.tasks.map((task) => (task.id === "tilt" ? change(task) : task)) };
}

test("in a terminal and in a log, the mistake and each suspect line come before the boards", () => {
  const check = checkOf(results.twice, "tilt/merge-once");
  for (const shown of [text("twice"), explainCheck(results.twice, results.twice.tasks[3], check).join("\n")]) {
    const lines = check.failure.suspects.flatMap((suspect) => [suspect.message, `> ${suspect.line} | ${suspect.text}`]);
    const places = ["Mistake: merges-twice", ...lines, "Before"].map((words) => shown.indexOf(words));
    expect(places.length).toBeGreaterThan(3);
    expect(places).not.toContain(-1);
    expect(places).toEqual(places.toSorted((a, b) => a - b));
  }
});

test("a terminal's boards have their rows and columns numbered, from the bottom left", () => {
  expect(text("twice")).toMatch(
    /\n {2}3 \| 2 .*\n {2}2 \| 2 .*\n {2}1 \| 4 .*\n {2}0 \| \. .*\n.*\n {6}0 {2}1 {2}2 {2}3 /,
  );
});

test.each([
  ["twice", 3, "left the wrong board"],
  ["score", 2, "The tiles ended in the right cells."],
  ["own-cell", 1, "No tile moved, which is right."],
  ["turned", 0, "The 4x4 board is empty."],
])("%s is shown with %i boards, none of them needless", (id, boards, words) => {
  expect(boardsIn(id)).toBe(2 * boards);
  expect(text(id)).toContain(words);
});

test("the compiler's guess at a misspelt name stands beside the crash, and not among what is free", () => {
  const line = lineOf(SOURCES.typo, "freerow");
  expect(text("typo")).toMatch(new RegExp(`:${line}: ReferenceError[\\s\\S]*:${line}: .*Did you mean 'freeRow'`));
  for (const shown of [text("typo"), renderHtml(results.typo)]) {
    expect(shown.match(/Did you mean/g)).toHaveLength(1);
    expect(shown).not.toMatch(/no points/);
  }
});

test("points to win back are named only where a task has one problem", () => {
  expect(renderHtml(results.twice)).toContain(`up to ${640 - results.twice.score} points to win back`);
  expect(renderHtml(results["two-faults"])).toContain("Start here");
  expect(renderHtml(results["two-faults"])).not.toMatch(/\d points/);
});

test("the replay tells of a move of null and of a stale tile, and never denies a call that failed", () => {
  expect(renderHtml(results.null)).toContain("board.move is given null in place of a tile");
  expect(renderHtml(results.stale)).toContain("But that tile had already left its cell");
  expect(renderHtml(results["no-cell"])).not.toContain("made no call");
});

test("a tile whose value is a string is drawn as no number, and its move is in the replay", () => {
  expect(text("string")).toMatch(/A \? stands for a tile whose value is not a number[\s\S]*\[\?\]/);
  expect(renderHtml(results.string)).toContain("The ? in (0, 2) moves to (0, 3).");
});

test("the Java test for a tilt that never returned checks the board", () => {
  const failure = { ...checkOf(results.twice, "tilt/merge-once").failure, actual: undefined };
  expect(javaTest("tilt", failure)).toMatch(/int\[\]\[\] after = [\s\S]*check\("cell/);
});

describe("the next step", () => {
  test("names the task that fails a hidden check, and how it ended", () => {
    const shown = text(forStudent(withChecks(results.sizes, { "other-sizes": { hidden: true, status: "timeout" } })));
    expect(shown).toContain(
      "does not pass 1 hidden check, in tilt. The grader saw: fixed-size. Your code did not finish",
    );
  });

  test("does not say that every check passed when one is credited, or is hidden, worth nothing and failed", () => {
    const credited = text(withChecks(results.right, { "merge-once": { credited: true } }));
    expect(credited).toContain("You have every point. 1 check is credited to everyone");
    const free = { ...withChecks(results.sizes, { "other-sizes": { hidden: true, maxScore: 0 } }), score: 640 };
    for (const shown of [credited, text(forStudent(free))]) expect(shown).not.toContain("Every check passed");
  });

  test("keeps a hidden failure in sight while another task is not started", () => {
    const result = forStudent(withChecks(results.sizes, { "other-sizes": { hidden: true } }));
    const tasks = result.tasks.with(0, { ...result.tasks[0], status: "not-started" });
    expect(text({ ...result, tasks })).toMatch(/1 hidden check, in tilt.*Next: write emptySpaceExists/);
  });
});

describe.skipIf(!CHROMIUM)("in a browser", () => {
  const WINDOWS = [
    { width: 1366, height: 650 },
    { width: 360, height: 640 },
  ];
  test.each(WINDOWS)("the mistake and its line are in the first screen of $width x $height", async (viewport) => {
    for (const id of ["twice", "own-cell", "stale", "null", "sizes"]) {
      const page = await openHtml(renderHtml(withChecks(results[id], { "three-equal": { hidden: id === "twice" } })), {
        viewport,
      });
      const [mistake, line] = await Promise.all(
        [".mistake", ".marked"].map((part) => page.locator(`section.problem ${part}`).first().boundingBox()),
      );
      // The boards follow the description.
      const rest = await page.locator("section.problem .description").boundingBox();
      expect(mistake.y, id).toBeLessThan(line.y);
      expect(line.y + line.height, id).toBeLessThan(Math.min(viewport.height, rest.y));
    }
  });

  test("the replay has a legend, and the arrow keys work after a click in its list", async () => {
    const page = await openHtml(renderHtml(results.twice));
    const { moves } = checkOf(results.twice, "tilt/merge-once").failure.replay;
    expect(await page.locator(".replay .legend").innerText()).toMatch(/comes from[\s\S]*sent to[\s\S]*arrow keys/);
    await page.locator(".replay li").first().click();
    for (const [key, move] of Object.entries({ ArrowRight: 1, ArrowDown: 2, ArrowLeft: 1, ArrowUp: 0 })) {
      await page.keyboard.press(key);
      expect(await boardOn(page, "The board"), key).toEqual(moves[move].board.flat());
    }
  });
});
