// A student's whole way, outside the checkout, with the real npm and the handout's own packages.
import { join } from "node:path";
import { expect, test } from "vitest";
import { gradePath } from "../support/cli.js";
import { edited, SKELETON } from "../support/sources.js";
import { newHandout, npm, put, start } from "./student.js";

const FIRST_THREE = {
  emptySpaceExists: "return board.toRows().flat().includes(0);",
  maxTileExists: "return board.toRows().flat().includes(MAX_PIECE);",
  atLeastOneMoveExists: `const rows = board.toRows();
  const hasPair = rows.some((row, y) => row.some((value, x) => value === row[x + 1] || value === rows[y + 1]?.[x]));
  return hasPair || emptySpaceExists(board);`,
};

const TILT = `const before = this.board.toString();
    this.board.setViewingPerspective(side);
    for (let col = 0; col < this.board.size; col++) this.score += raise(this.board, col);
    this.board.setViewingPerspective(Side.NORTH);
    return this.board.toString() !== before;`;

const HELPER = `import type { Board } from "./board.js";

export function raise(board: Board, col: number): number {
  let gained = 0;
  let top = board.size - 1;
  for (let row = top - 1; row >= 0; row--) {
    const tile = board.tile(col, row);
    if (tile === null) continue;
    if (board.tile(col, top) !== null && board.tile(col, top)?.value !== tile.value) top--;
    if (board.move(col, top, tile)) {
      gained += 2 * tile.value;
      top--;
    }
  }
  return gained;
}
`;

test("handout, install, fail, fix task by task, play, hand in, and get 640", { timeout: 600_000 }, async () => {
  const folder = await newHandout();
  const installed = await npm(folder, "install", "--prefer-offline", "--no-audit", "--no-fund");
  expect(installed.code, installed.output).toBe(0);

  let model = SKELETON;
  const write = (task: string, body: string) => {
    model = edited(new RegExp(`throw new Error\\(.TODO: write ${task}.*`).exec(model)[0], body, model);
    put(folder, { "src/model.ts": model });
  };
  for (const [[task, body], points] of Object.entries(FIRST_THREE).map((step, at) => [step, 80 * at] as const)) {
    const { code, output } = await npm(folder, "test");
    expect(code).toBe(1);
    expect(output).toContain(`write ${task}`);
    expect(output).toContain(`: ${points}/640`);
    write(task, body);
  }

  model = `import { raise } from "./raise.js";\n${model}`;
  write("tilt", TILT);
  put(folder, { "src/raise.ts": edited("tile.value;\n      top--;", "tile.value;", HELPER) });
  expect(await npm(folder, "test", "--", "tilt")).toMatchObject({
    code: 1,
    output: expect.stringContaining("merges at most once"),
  });
  put(folder, { "src/raise.ts": HELPER });
  const passed = await npm(folder, "test");
  expect(passed).toMatchObject({ code: 0, output: expect.stringContaining("640/640") });
  expect(passed.output).not.toMatch(/warning/i);
  expect(await npm(folder, "run", "typecheck")).toMatchObject({ code: 0 });

  const game = start("npm", ["run", "play", "--", "--seed", "a"], folder);
  game.child.stdin.end("wasd".repeat(10));
  expect(await game.done).toMatchObject({ code: 0, output: expect.stringMatching(/Score [1-9]\d+/) });

  expect(await npm(folder, "run", "hand-in")).toMatchObject({ code: 0 });
  const { result } = await gradePath(join(folder, "hand-in.zip"), ["--seed", "one that the student never saw"]);
  expect(result).toMatchObject({
    score: 640,
    warnings: [],
    files: [{ path: "src/model.ts" }, { path: "src/raise.ts" }],
  });
});
