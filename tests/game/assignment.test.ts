// Everything that the assignment text draws is held against the real board and the reference.
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import * as reference from "../../reference/model.js";
import { Board } from "../../skeleton/src/board.js";
import type { Side } from "../../skeleton/src/side.js";

const read = (path: string) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
/** Without the padding that lines up the columns of a table. */
const TEXT = read("skeleton/README.md").replace(/^\|.*`.*/gm, (row) => row.replace(/ +/g, " "));

/** Each fenced block, with the boards that stand side by side in it. */
const BLOCKS = [...TEXT.matchAll(/^```(\w*)\n(.*?)^```/gms)].map(({ 1: language, 2: text, index }) => {
  const lines = text.split("\n").map((line) => [...line.matchAll(/\|([ .\d]+)\|/g)].map((match) => match[1]));
  const drawn = lines.filter((cells) => cells.length > 0);
  const valuesOf = (cells: string) => (cells.match(/\S+/g) ?? []).map((cell) => (cell === "." ? 0 : Number(cell)));
  const boards = (drawn[0] ?? []).map((_, which) => drawn.map((cells) => valuesOf(cells[which])));
  return { language, text, index, boards, line: TEXT.slice(0, index).split("\n").length };
});
const starting = (pattern: RegExp) => BLOCKS.filter(({ text }) => pattern.test(text));
const TILTS = starting(/^before/);
const PREDICATES = starting(/^\w+\(board\) returns/);
const VIEWS = starting(/^seen from/);
const QUESTIONS = starting(/^tilt\(/);

const sidesIn = (text: string) => text.match(/NORTH|EAST|SOUTH|WEST/g) as Side[];

function seenFrom(board: Board, side: Side) {
  board.setViewingPerspective(side);
  const indices = [...Array(board.size).keys()];
  return indices.toReversed().map((row) => indices.map((col) => board.tile(col, row)?.value ?? 0));
}

describe("the assignment text", () => {
  it("has one block of code, which is a test, and no picture of a kind that is not checked here", () => {
    expect(BLOCKS.filter(({ language }) => language !== "text")).toEqual(starting(/^import .* from "vitest"/));
    expect([TILTS, PREDICATES, VIEWS, QUESTIONS].map((kind) => kind.length)).toEqual([10, 3, 4, 5]);
    expect(BLOCKS).toHaveLength(23);
  });

  it.each(TILTS)("draws the tilt at line $line as the reference does it", ({ text, boards: [before, after] }) => {
    const model = new reference.Model(Board.fromRows(before));
    const changed = model.tilt(sidesIn(text)[0]);
    expect(model.board.toRows()).toEqual(after);
    expect(text).toContain(`returns ${changed}, score +${model.score}\n`);
  });

  it.each(PREDICATES)("gives the reference's answers at line $line", ({ text, boards }) => {
    const predicate = { ...reference }[text.slice(0, text.indexOf("("))];
    expect(boards.map((rows) => String(predicate(Board.fromRows(rows))))).toEqual(text.match(/true|false/g));
  });

  it.each(VIEWS)("draws the board at line $line as it is seen from each side", ({ text, boards, index }) => {
    const board = Board.fromRows(VIEWS[0].boards[0]);
    const paragraph = TEXT.slice(0, index).trimEnd().split("\n\n").at(-1);
    const move = paragraph?.match(/board\.move\((\d), (\d), board\.tile\((\d), (\d)\)\)/)?.map(Number);
    if (move) {
      board.setViewingPerspective(sidesIn(text)[0]);
      board.move(move[1], move[2], board.tile(move[3], move[4]));
    }
    expect(sidesIn(text).map((side) => seenFrom(board, side))).toEqual(boards);
    expect(text.match(/\w+(?= edge)/g)).toEqual(sidesIn(text).map((side) => side.toLowerCase()));
    expect(text.match(/(?<=^row )\d/gm)).toEqual(["3", "2", "1", "0"]);
  });

  it("names cells as the board does", () => {
    const board = Board.fromRows(VIEWS[0].boards[0]);
    const claims = [...TEXT.matchAll(/`board\.tile\((\d), (\d)\)` is (?:the (\d+)|`null`)/g)];
    expect(claims).toHaveLength(3);
    for (const [, col, row, value] of claims) expect(board.tile(+col, +row)?.value.toString()).toBe(value);

    const table = TEXT.match(/^\| \d+ \| `board\.tile.*/gm) ?? [];
    expect(table).toHaveLength(3);
    for (const line of table) {
      const [value, northCol, northRow, eastCol, eastRow, col, row] = (line.match(/\d+/g) ?? []).map(Number);
      board.setViewingPerspective("NORTH" as Side);
      expect(board.tile(northCol, northRow)).toEqual({ value, col, row });
      board.setViewingPerspective("EAST" as Side);
      expect(board.tile(eastCol, eastRow)).toEqual({ value, col, row });
    }
  });

  it.each(QUESTIONS)("folds the answer to the question at line $line", (question) => {
    const answer = BLOCKS[BLOCKS.indexOf(question) + 1];
    expect(answer.boards[0]).toEqual(question.boards[0]);
    expect(sidesIn(answer.text)).toEqual(sidesIn(question.text));
    expect(TEXT.slice(question.index, answer.index)).toContain("<details>\n<summary>");
  });

  it("states the points of the default rubric", () => {
    for (const { id, checks } of JSON.parse(read("fixtures/rubric.json")).tasks) {
      expect(TEXT).toContain(`| \`${id}\` | ${checks.reduce((sum, { points }) => sum + points, 0)} |`);
    }
  });

  it("links only to headings that it has", () => {
    const anchors = [...TEXT.matchAll(/^#+ (.*)/gm)].map(([, title]) => title.toLowerCase().replaceAll(" ", "-"));
    expect(anchors).toEqual(expect.arrayContaining([...TEXT.matchAll(/\]\(#(.*?)\)/g)].map(([, anchor]) => anchor)));
  });
});
