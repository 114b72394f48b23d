// Submissions that wait together are type-checked together, which must change nothing.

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
  "needs-kit": `import { Tile } from "../kit/tile";\n${REFERENCE}`,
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
  expect(warned).toEqual(["type-error", "needs-script", "needs-global", "needs-board", "needs-kit", "typed-array"]);
  expect(alone.skeleton.stubs).toHaveLength(4);
});
