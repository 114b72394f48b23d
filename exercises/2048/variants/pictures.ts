// Draws the assignment's pictures again, with the answers of a variant's reference.
import type { Case, Rows, SideName, TaskId } from "../cases/case.js";
import { withTilesFor } from "./cases.js";
import type { Reference } from "./reference.js";

const BLOCK = /^```text\n([\s\S]*?)^```/gm;
const TILT = /^before +after tilt\(Side\.(\w+)\)/;
const PREDICATE = /^(\w+)\(board\) returns/;
const GAP = "     ";

/** Every picture that shows an answer. The questions of the quiz show none, and their answers are such pictures. */
export function redrawn(markdown: string, reference: Reference): string {
  return markdown.replace(BLOCK, (block, text: string) => {
    const side = TILT.exec(text)?.[1] as SideName | undefined;
    const task = side ? "tilt" : (PREDICATE.exec(text)?.[1] as TaskId | undefined);
    if (task === undefined) return block;
    const cases = boardsIn(text).map((board) =>
      withTilesFor(task, { board, startScore: 0, sides: side ? [side] : [] }, reference.winningTile),
    );
    return pictureOf(task, side ? cases.slice(0, 1) : cases, reference);
  });
}

/** One tilt, or a predicate's answers to some boards, as a block of Markdown. */
export function pictureOf(task: TaskId, cases: Case[], { answer }: Reference): string {
  const answered = cases.map((question) => answer(task, question));
  const [{ board, sides, startScore, expected }] = answered;
  const gained = Number(expected[0].gained);
  const lines =
    task === "tilt"
      ? [
          ...sideBySide([
            ["before", board],
            [`after tilt(Side.${sides[0]})`, expected[0].board],
          ]),
          `returns ${expected[0].changed}, score ${gained < 0 ? "" : "+"}${gained}${startScore ? ` (from ${startScore})` : ""}`,
        ]
      : [
          `${task}(board) returns`,
          "",
          ...sideBySide(answered.map((each) => [String(each.expected[0].answer), each.board])),
        ];
  return ["```text", ...lines, "```"].join("\n");
}

function boardsIn(text: string): Rows[] {
  const drawn = text
    .split("\n")
    .map((line) => [...line.matchAll(/\|([ .\d]+?)\|(?: {5}|$)/g)].map(([, cells]) => cells.trim().split(/ +/)))
    .filter((boards) => boards.length > 0);
  return drawn[0].map((_, which) => drawn.map((boards) => boards[which].map((cell) => Number(cell) || 0)));
}

function sideBySide(boards: [title: string, rows: Rows][]): string[] {
  const width = 1 + Math.max(2, ...boards.flatMap(([, rows]) => rows.flat().map((value) => String(value).length)));
  const columns = boards.map(([title, rows]) => {
    const edge = `+${"-".repeat(rows.length * width + 2)}+`;
    const body = rows.map((values) => `|${values.map((value) => String(value || ".").padStart(width)).join("")}  |`);
    return [title.padEnd(edge.length), edge, ...body, edge];
  });
  return columns[0].map((_, line) =>
    columns
      .map((column) => column[line])
      .join(GAP)
      .trimEnd(),
  );
}
