// The mistake and its sentence are true of the code: they name the cause, where the board shows only a symptom.
import { afterAll, expect, test } from "vitest";
import { submissionOf } from "../../grader/exercise/examples.js";
import { judgeTask } from "../../grader/judge/judge.js";
import { Runners } from "../../grader/runners/runners.js";
import { example, judgeSource, namesIn, problemsIn, SUITE, taskIn } from "../judge/in-process.js";
import { SETUP } from "../support/exercise.js";
import { edited, lineOf, REFERENCE, startingWith } from "../support/sources.js";

const runners = new Runners(1);
afterAll(() => runners.close());

async function judgeTilt(source: string) {
  const submission = submissionOf("student", source, "model.ts");
  const judge = (run) => judgeTask(taskIn(SUITE, "tilt"), { run, files: submission.files });
  const [result] = await runners.use(submission, SETUP, judge, { inspect: false });
  const [first] = problemsIn(result);
  return { names: namesIn(result), first, sentence: first.mistake?.message, problems: problemsIn(result) };
}

/** The reference, with another way to tilt a column. */
const withColumn = (body: string) =>
  edited("Up(col: number): boolean {", `Up(col: number): boolean { const { board } = this; ${body}`);

test("a change that is reported for nothing shows the move onto the tile's own cell, with its line", async () => {
  const source = edited("if (freeRow !== row) changed = true;", "changed = true;");
  const { names, sentence } = await judgeTilt(source);
  expect(names).toEqual(["reports-change-without-moving"]);
  expect(sentence).toContain(
    `Line ${lineOf(source, "move(col, freeRow, tile)")} moves the 2 in (0, 3) onto its own cell`,
  );
});

test("a search that passes a tile is not taken for a second merge, though both turn 4,2,2,4 into 4,8", async () => {
  const { names, sentence } = await judgeTilt(
    withColumn(`const made = new Set(); let steps = 0; let moved = false;
      for (let row = board.size - 1; row >= 0; row--) {
        const tile = board.tile(col, row);
        const ahead = Array.from({ length: board.size }, (_, at) => at).filter((at) => at > row && !made.has(at));
        if (!tile || ahead.some((at) => board.tile(col, at)?.value === tile.value)) steps++;
        if (!tile || steps === 0) continue;
        moved = true;
        if (board.move(col, row + steps, tile)) { made.add(row + steps); this.score += 2 * tile.value; }
      }
      return moved;`),
  );
  expect(names).toEqual(["merges-across-tile"]);
  expect(sentence).toContain("Your search for a partner passes a tile");
  expect((await judgeTilt(example("tilt.merges-twice.limit-drops-by-one"))).names).toEqual(["merges-twice"]);
});

test.each([
  ["merges-across-tile", example("tilt.merges-across-tile")],
  ["leaves-gap", example("tilt.leaves-gap")],
])("%s going north is a problem of its own, in code that also ignores the side", async (mistake, source) => {
  const { names, problems } = await judgeTilt(edited("Perspective(side)", "Perspective(Side.NORTH)", source));
  expect(names.toSorted()).toEqual([mistake, "wrong-on-some-sides"]);
  expect(problems[names.indexOf(mistake)].sides).toEqual(["NORTH"]);
});

test.each([
  ["on every board", "board.setViewingPerspective(Side.EAST); board.setViewingPerspective(Side.NORTH);"],
  ["on a full board", "if (!emptySpaceExists(board)) board.setViewingPerspective(Side.NORTH);"],
])("a predicate that turns the board under tilt %s is named", async (_, turning) => {
  const calling = edited("Perspective(side);", "Perspective(side); atLeastOneMoveExists(this.board);");
  const { names, sentence } = await judgeTilt(startingWith("atLeastOneMoveExists", turning, calling));
  expect(names).toEqual(["wrong-on-some-sides"]);
  expect(sentence).toMatch(/^tilt calls atLeastOneMoveExists, and that turned the board.* from north after it/);
});

test("a predicate that turns the board and turns it back is not blamed", async () => {
  const turning =
    "const was = board.perspective; board.setViewingPerspective(Side.SOUTH); board.setViewingPerspective(was);";
  const calling = edited(
    "Perspective(side);",
    'Perspective(side === "WEST" ? Side.EAST : side); maxTileExists(this.board);',
  );
  expect((await judgeTilt(startingWith("maxTileExists", turning, calling))).sentence).toContain(
    "only when tilting west",
  );
});

test("code that gives up on a full board is told so, and other missed merges are not", async () => {
  const { names, sentence } = await judgeTilt(startingWith("tilt", "if (!emptySpaceExists(this.board)) return false;"));
  expect(names).toEqual(["misses-merge"]);
  expect(sentence).toContain("no move at all on this full board");
  expect((await judgeTilt(example("tilt.misses-merge"))).sentence).toContain("here they stayed apart");
});

test("tiles that go south are told as that, also where the side is ignored and south is right by luck", async () => {
  const { names, sentence } = await judgeTilt(
    edited("Perspective(side)", "Perspective(Side.NORTH)", example("tilt.moves-wrong-way")),
  );
  expect(names).toEqual(["moves-wrong-way"]);
  expect(sentence).toMatch(/go south.*Row 0 is the bottom/);
});

test("a tile that is moved again from the cell that it has left is named, with its line", async () => {
  const source = example("tilt.moves-stale-tile");
  const { sentence } = await judgeTilt(source);
  expect(sentence).toContain(
    `Line ${lineOf(source, "++to")} moves the 2 from (0, 1), but that tile had already left its cell`,
  );
});

const swapMove = (source: string) => source.replaceAll(/move\(col, ([^,]+),/g, "move($1, col,");
const SWAPPED_TILE = edited("this.board.tile(col, row)", "this.board.tile(row, col)");
test.each([
  ["your call of board.move", swapMove(REFERENCE)],
  ["your call of board.tile", SWAPPED_TILE],
  ["your calls of board.tile and board.move", swapMove(SWAPPED_TILE)],
])("column and row that are swapped in %s are found there", async (place, source) => {
  const { names, sentence } = await judgeTilt(source);
  expect(names).toEqual(["swaps-column-and-row"]);
  expect(sentence).toContain(`swapped in ${place},`);
});

test("a board that is turned to the wrong side has no swapped arguments", async () => {
  const { names } = await judgeTilt(edited("Perspective(side)", "Perspective(Side.EAST)"));
  expect(names).toEqual(["wrong-on-some-sides"]);
});

test.each([
  ["board.move was never called", example("tilt.moves-nothing")],
  ["the cell that its tile was already in", REFERENCE.replaceAll(/move\(col, [^,]+,/g, "move(col, row,")],
])("where nothing moves, it is said why: %s", async (words, source) => {
  const { names, sentence } = await judgeTilt(source);
  expect(names[0]).toBe("moves-nothing");
  expect(sentence).toContain(words);
});

test("a move of null is in the replay, as refused", async () => {
  const source = edited("if (tile === null) continue;", "if (tile === null) this.board.move(col, row, tile);");
  expect((await judgeTilt(source)).first.replay?.moves.at(-1)).toMatchObject({
    value: 0,
    effect: "refused",
    line: lineOf(source, "move(col, row, tile)"),
  });
});

test.each([
  [
    'for (let i = 0; i < 3000; i++) console.log("at", i % 2); console.log("end");',
    /^at 0 \[× 1500\]\nat 1 \[× 1500\]\nend\n$/,
  ],
  ['for (let i = 0; i < 4; i++) console.log("....");', /^(\.{4}\n){4}$/],
  ['while (true) console.log("here");', /^here \[× \d{4,}\+\]\n$/],
  ["while (true) console.log({ side });", /^\{ side: "NORTH" \} \[× \d+\+\]\n$/],
])("a line that is printed very often is shown once, with its count: %s", async (code, output) => {
  expect((await judgeTilt(startingWith("tilt", `${code} this.score++;`))).first.output).toMatch(output);
});

test("a return value that is wrong on larger boards too fails other-sizes", async () => {
  // A column that begins with two different tiles never counts as changed. On a 2x2 board that is right.
  const looking = withColumn(
    "const [a, b] = [1, 2].map((depth) => board.tile(col, board.size - depth)); const isStuck = a && b && a.value !== b.value;",
  );
  const source = edited("    }\n    return changed;", "    }\n    return changed && !isStuck;", looking);
  const { checks } = await judgeSource(source, "tilt");
  expect(checks.filter(({ score }) => score === 0).map(({ id }) => id)).toEqual(["return-value", "other-sizes"]);
});
