// The compilers read untrusted text too.
import { expect, test } from "vitest";
import { gradeSources } from "../support/cli.js";
import { REFERENCE } from "../support/sources.js";

const digits = Array.from({ length: 40 }, (_, index) => index).join(" | ");
const heavyTypes = Array.from(
  { length: 3000 },
  (_, index) => `export const v${index}: \`${index}-\${D}-\${D}-\${D}\`[] = ["${index}-1-1-1"];`,
);

test("code that overwhelms a compiler harms no other submission, and a lost type check costs no points", async () => {
  const { code, results } = await gradeSources({
    "deep-brackets": `${REFERENCE}\nconst deep = ${"[".repeat(50_000)}${"]".repeat(50_000)};`,
    "endless-types": `${REFERENCE}\ntype D = ${digits};\n${heavyTypes.join("\n")}`,
    "many-errors": `${REFERENCE}\n${"function f( {\n".repeat(20_000)}`,
    right: REFERENCE,
    "type-error": `${REFERENCE}\nconst text: string = 1;`,
  });
  expect(code).toBe(0);
  expect([results["endless-types"].score, results.right.score]).toEqual([640, 640]);
  expect(results["type-error"].warnings).toHaveLength(1);
  for (const id of ["deep-brackets", "many-errors"]) expect(results[id].score, id).toBeTypeOf("number");
});
