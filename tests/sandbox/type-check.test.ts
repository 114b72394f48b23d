// Submissions that wait together are type-checked together, which must change nothing.

import { resolve } from "node:path";
import { afterAll, expect, test } from "vitest";
import { Runners } from "../../grader/runners/runners.js";
import { SETUP } from "../support/exercise.js";
import { REFERENCE, SKELETON } from "../support/sources.js";

const runners = new Runners(1);
afterAll(() => runners.close());

const SOURCES = {
  first: REFERENCE,
  right: REFERENCE,
  skeleton: SKELETON,
  "type-error": `${REFERENCE}\nconst text: "b" | "a" = 1;`,
  script: "const fromScript = 1;",
  "needs-script": `${REFERENCE}\nfromScript;`,
  global: `${REFERENCE}\ndeclare global { const later: number }`,
  "needs-global": `${REFERENCE}\nlater;`,
  "adds-to-board": `${REFERENCE}\ndeclare module "./board.js" { interface Board { extra: 1 } }`,
  "needs-board": `${REFERENCE}\nexport const extra = (board: Board) => board.extra;`,
  "as-namespace": `${REFERENCE}\nexport as namespace Shared;`,
  "needs-namespace": `${REFERENCE}\nexport type Other = Shared.Model;`,
  "needs-parent": `import { Tile as Other } from "../given/tile";\n${REFERENCE}`,
  "needs-root": `import { Tile as Other } from "/submission/tile";\n${REFERENCE}`,
  "typed-array": `${REFERENCE}\nnew Int8Array(1).fill("1");`,
};

async function inspect(text: string) {
  const files = [{ path: "src/model.ts", text, sha256: "" }];
  const [, inspection] = await runners.use(
    { id: "", language: "typescript", files, warnings: [] },
    SETUP,
    async () => 0,
  );
  return inspection;
}

test("each submission has the same stubs and warnings in a group as alone", async () => {
  const alone = {};
  for (const [id, text] of Object.entries(SOURCES)) alone[id] = await inspect(text);
  const together = await Promise.all(Object.entries(SOURCES).map(async ([id, text]) => [id, await inspect(text)]));
  expect(Object.fromEntries(together)).toEqual(alone);

  const warned = Object.keys(SOURCES).filter((id) => alone[id].warnings.length > 0);
  expect(warned).toEqual(Object.keys(SOURCES).filter((id) => /^(needs|type|as)/.test(id)));
  expect(alone.skeleton.stubs).toHaveLength(4);
});

test("no file on the disk can be seen, by any kind of path", async () => {
  const real = resolve("skeleton/src/side").replaceAll("\\", "/");
  const lines = [
    `/// <reference path="${resolve("node_modules/@types/node/index.d.ts").replaceAll("\\", "/")}" />`,
    '/// <reference types="node" />',
    '/// <reference lib="dom" />',
    `export { Side as A } from "${real}";`,
    `export { Side as B } from "../../../..${real}";`,
    `export type C = typeof import("${real}.ts");`,
    'export { test } from "vitest";',
    "export type D = NodeJS.Timeout;",
    "export const title = document.title;",
    'export { Side as E } from "./side.js";',
  ];
  const { warnings } = await inspect(lines.join("\n"));
  const unseen = warnings.filter(({ line, message }) => line > 3 && message.startsWith("Cannot find"));
  expect(unseen.map(({ line }) => line)).toEqual([4, 5, 6, 7, 8, 9]);
});

test("a warning has its line and the compiler's reasons, and names a given file as the student knows it", async () => {
  const { warnings } = await inspect(
    '// 棋盘 😀\nimport { Grid } from "./board.js";\nexport const rows: number[][] = [["2"]] as string[][];',
  );
  expect(warnings).toMatchObject([
    { file: "src/model.ts", line: 2, message: `Module '"./board.js"' has no exported member 'Grid'.` },
    { file: "src/model.ts", line: 3, message: expect.stringMatching(/'string\[\]\[\]'.* Type 'string' is not/) },
  ]);
});

test("a stub is found after text that is not ASCII, and after a brace that is never closed", async () => {
  const text = SKELETON.replace(/throw new Error.*/, "if (true) { // 棋盘 😀 \ud800");
  expect((await inspect(text)).stubs).toEqual(["maxTileExists", "atLeastOneMoveExists", "tilt"]);
});
