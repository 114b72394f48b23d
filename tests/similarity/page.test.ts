import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { Similarity } from "../../grader/course/similarity/index.js";
import { KnownCode } from "../../grader/course/similarity/known-code.js";
import { lowestContrast, MARKUP, openFile, openHtml, overflowOf, PHONE, unfold } from "../pages/browsing.js";
import { example } from "../pages/states.js";
import { CHROMIUM } from "../support/browser.js";
import { gradeClass, tempFolder } from "../support/cli.js";
import { EXAMPLES, EXERCISE } from "../support/exercise.js";
import { REFERENCE, SKELETON } from "../support/sources.js";

const ORIGINAL = example("right-step-by-step");
const SOURCES = {
  ada: ORIGINAL,
  bo: `// My own work.\n\n${ORIGINAL.replace(/\bcol\b/g, "x").replace("return false;", "return 1 > 2;")}`,
  cy: example("right-recursive"),
  di: REFERENCE.replaceAll("freeRow", "top"),
  ed: SKELETON,
};

function pageOf(sources: [string, string][], rows = []) {
  const similarity = new Similarity(new KnownCode(EXERCISE.vocabulary, EXAMPLES));
  for (const [id, text] of sources)
    similarity.add({ id, language: "typescript", files: [{ path: id, text, sha256: "" }], warnings: [] });
  return similarity.render(rows);
}

describe("batch --similarity", () => {
  let folder;
  let graded;
  beforeAll(async () => {
    folder = tempFolder(Object.fromEntries(Object.entries(SOURCES).map(([id, text]) => [`${id}/model.ts`, text])));
    graded = await gradeClass(folder, ["--similarity"]);
  });

  test("changes no result, tells no student, and is not written unless asked for", async () => {
    const plain = await gradeClass(folder);
    expect(graded.results).toEqual(plain.results);
    expect(existsSync(join(plain.out, "similarity.html"))).toBe(false);
    const returned = readdirSync(join(graded.out, "return")).filter((name) => name.endsWith(".html"));
    expect(returned).toHaveLength(5);
    for (const name of returned) expect(readFileSync(join(graded.out, "return", name), "utf8")).not.toMatch(/similar/i);
  });

  test.skipIf(!CHROMIUM)("the class page leads to the pairs, the reference among them, side by side", async () => {
    const page = await openFile(join(graded.out, "index.html"), { javaScriptEnabled: false });
    await page.getByRole("link", { name: "Similarity" }).click();
    await page.waitForURL(/similarity\.html$/);
    expect(await page.locator("main").innerText()).toMatch(/Short solutions are often alike[\s\S]*1 submission holds/);
    const pairs = await page.locator("summary").allInnerTexts();
    expect(pairs).toEqual([
      expect.stringMatching(/^100% The reference solution and di/),
      expect.stringMatching(/^9\d% ada and bo/),
    ]);

    await page.locator("summary").nth(1).click();
    const [left, right] = await page.locator("#pair-2 .listing").all();
    expect((await left.boundingBox()).y).toBe((await right.boundingBox()).y);
    const block = left.locator("pre", { hasText: "setViewingPerspective(side)" });
    await block.getByRole("link").click();
    expect(await right.locator(":target").innerText()).toContain("setViewingPerspective(side)");
  });
});

test.skipIf(!CHROMIUM)("code and names stay text, and the page fits a phone", async () => {
  const code = ORIGINAL.replace("return false;", `return false; // ${MARKUP}`);
  const html = pageOf(["a", "b", "c"].map((id) => [id + MARKUP, code]));
  const page = await openHtml(html, { ...PHONE, colorScheme: "dark" });
  await unfold(page);
  expect(await page.locator(".listing pre", { hasText: MARKUP }).count()).toBe(2);
  expect(await page.locator(".same").innerText()).toContain(`c${MARKUP}`);
  expect(await page.locator("img").count()).toBe(0);
  expect(await overflowOf(page)).toBe(0);
  expect(await lowestContrast(page)).toBeGreaterThan(4.5);
});

describe.skipIf(!CHROMIUM)("with scripts", () => {
  const remarks = (word: string, lines: number) => `// ${word}\n`.repeat(lines);

  test.each([
    ["long", remarks("above", 600) + ORIGINAL + remarks("below", 600), ORIGINAL],
    ["short", ORIGINAL, `${remarks("above", 3)}${ORIGINAL}// below`],
  ])("%s files are shown whole, and a click on either side brings the other level", async (_, one, other) => {
    const page = await openHtml(pageOf(Object.entries({ one, other })));
    const shown = await page
      .locator(".listing")
      .evaluateAll((listings) =>
        listings.map((listing) => [...listing.querySelectorAll("pre")].map((pre) => pre.lastChild.data).join("\n")),
      );
    expect(shown.map((text) => text.replace(/^ *\d+ {0,2}/gm, ""))).toEqual([one.trimEnd(), other.trimEnd()]);

    for (const side of await page.locator(".listing").all()) {
      for (const link of await side.locator("pre[id] a").all()) {
        await link.click();
        const [left, right] = await Promise.all((await page.locator(".level").all()).map((pre) => pre.boundingBox()));
        expect(Math.abs(left.y - right.y)).toBeLessThan(2);
      }
    }
    expect(await page.locator(".level").count()).toBe(2);
  });

  test("a search finds a student's pairs, and survives a reload", async () => {
    const rows = [{ id: "bo", name: "Bó D'Arcy", aliases: ["bd@example.edu"], result: "bo/result.json" }];
    const page = await openHtml(pageOf(Object.entries(SOURCES), rows));
    for (const text of ["darcy, bo", "bd@example.edu"]) {
      await page.getByRole("searchbox").fill(text);
      await page.reload();
      expect(await page.locator("summary:visible").allInnerTexts()).toEqual([expect.stringMatching(/ada and Bó/)]);
      expect(await page.locator("output").innerText()).toBe("1 of 2");
    }
  });
});

test("long solutions leave room for fewer pairs, so that the page stays small", () => {
  const remarks = "// A remark that makes the file long, as the given code does in Java.\n".repeat(700);
  const sum = (n: number) => Array.from({ length: 35 }, (_, term) => 100 * n + term).join(" + ");
  const html = pageOf(
    Array.from({ length: 100 }, (_, n) => [`s${n}`, `${remarks}function f() { return ${sum(n >> 1)}; }`]),
  );
  expect(html.match(/<b>100%<\/b>/g)).toHaveLength(50);
  expect(html.length).toBeLessThan(3e6);
});

test("the page does not depend on the order in which submissions arrive", () => {
  expect(pageOf(Object.entries(SOURCES).reverse())).toBe(pageOf(Object.entries(SOURCES)));
});

test("a pair for whose code there is no room is still named", () => {
  const sum = (n: number) => Array.from({ length: 35 }, (_, term) => 100 * n + term).join(" + ");
  const html = pageOf(Array.from({ length: 410 }, (_, n) => [`s${n}`, `function f() { return ${sum(n >> 1)}; }`]));
  expect(html.match(/<b>100%<\/b>/g)).toHaveLength(205);
  expect(html).toContain("without their code (5)");
});

test("an empty class has a page too", () => expect(pageOf([])).toContain("No two submissions"));

test.each([
  ["one statement repeated", "x = x + 1;".repeat(100_000)],
  ["brackets that never close", "({[".repeat(300_000)],
  ["one endless string", `"${"\\a".repeat(2_000_000)}`],
])("two copies that end in %s are still paired, on a small page", (_, junk) => {
  const html = pageOf(["a", "b"].map((id) => [id, `${ORIGINAL}\nfunction f() { ${junk}`]));
  expect(html).toContain("<b>100%</b>");
  expect(html.length).toBeLessThan(200_000);
});

test("no damage to a copy makes the comparison fail", () => {
  const piece = fc.constantFrom("`", "${", "}", "/*", "/", '"', "\n", "class", "console.", "(", "!", "\ud800", "\\\n");
  const damage = fc.array(fc.tuple(fc.nat(ORIGINAL.length), piece), { maxLength: 6 });
  fc.assert(
    fc.property(damage, (edits) => {
      const copy = edits.reduce((text, [at, added]) => text.slice(0, at) + added + text.slice(at), ORIGINAL);
      expect(pageOf(Object.entries({ a: ORIGINAL, b: copy, c: copy }))).not.toMatch(/NaN|>undefined/);
    }),
    { seed: 2048, numRuns: 60 },
  );
});
