import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { digestOf, renderIndex } from "../../grader/report/class-page.js";
import { CHROMIUM } from "../support/browser.js";
import { boardOn, lowestContrast, MARKUP, openFile, openHtml, overflowOf, PHONE, unfold } from "./browsing.js";
import { asGraderError, gradeStates } from "./states.js";

let graded;
beforeAll(async () => {
  graded = await gradeStates(["right", "unstarted", "twice", "several", "sizes", "essay"], { scaleTo: 25 });
});

const open = (options = {}) => openFile(join(graded.out, "index.html"), options);
const shownOn = (page) => page.locator(".students tbody tr:not([hidden]) a").allTextContents();

function pageOf(results, attention = []) {
  const rows = results.map((result) => ({ ...result, result: `submissions/${result.id}/result.json` }));
  return renderIndex({ rows, digests: results.map(digestOf), attention });
}

test("the page does not depend on which submission finished first", () => {
  const digests = Object.values(graded.results).map(digestOf);
  const rows = graded.submissions;
  expect(renderIndex({ rows, digests: digests.toReversed() })).toBe(renderIndex({ rows, digests }));
});

describe.skipIf(!CHROMIUM)("in a browser", () => {
  test("it counts scores, checks and mistakes, and shows the commonest with its board", async () => {
    const page = await open();
    const bars = (await page.locator(".histogram b").allTextContents()).map(Number);
    expect([bars[0], bars[10], bars.reduce((a, b) => a + b)]).toEqual([2, 1, 6]);
    // Of the five with code, two merge twice and one has not started.
    expect(await page.locator(".rates p", { hasText: "at most once" }).innerText()).toMatch(/3 failed\s+40%/);
    expect(await page.locator(".lecture").first().innerText()).toMatch(/2 submissions \(40%\)\s+merges-twice/);
    expect(await boardOn(page, "Their result")).toContain(8);
    expect(await page.locator(".attention").innerText()).toContain("essay.pdf");
  });

  test("the table sorts by number, filters, and links to each report", async () => {
    const page = await open();
    await page.getByRole("button", { name: "Adjusted" }).click();
    await page.getByRole("button", { name: "Adjusted" }).click();
    expect((await shownOn(page)).slice(0, 4)).toEqual(["right", "sizes", "twice", "several"]);
    await page.getByRole("link", { name: "Who made it?" }).first().click();
    expect(await shownOn(page)).toEqual(["twice", "several"]);
    await page.getByRole("searchbox").fill("SEVER");
    expect(await shownOn(page)).toEqual(["several"]);
    await page.locator(".students").getByRole("link", { name: "several" }).click();
    await page.waitForURL(/report\.html$/);
    expect(await page.locator("h1").innerText()).toBe("several");
  });

  test("without JavaScript the table is whole, and there is no control that does nothing", async () => {
    const page = await open({ javaScriptEnabled: false });
    expect(await shownOn(page)).toHaveLength(6);
    expect(await page.locator(":is(input, select, button):visible").count()).toBe(0);
  });

  test("it fits a phone, and is legible in both schemes", async () => {
    const page = await open(PHONE);
    await unfold(page);
    expect(await overflowOf(page)).toBe(0);
    expect(await lowestContrast(page)).toBeGreaterThan(4.5);
    await page.emulateMedia({ colorScheme: "dark" });
    expect(await lowestContrast(page)).toBeGreaterThan(4.5);
  });

  test("a grader's fault needs attention, and lowers no average", async () => {
    const { right } = graded.results;
    const page = await openHtml(pageOf([right, { ...asGraderError(right), id: "unlucky" }]));
    expect(await page.locator(".scores dd").allInnerTexts()).toEqual(["640/640", "640/640", "1", "1"]);
    expect(await page.locator(".attention").innerText()).toContain("unlucky");
    expect(new Set(await page.locator(".rates b").allTextContents())).toEqual(new Set(["100%"]));
  });

  test("names, reasons and paths stay text", async () => {
    const adjusted = { score: null, maxScore: 25, excused: true, reasons: [MARKUP] };
    const odd = { ...graded.results.twice, id: "a#b?c 山田", name: MARKUP, adjusted };
    const page = await openHtml(pageOf([odd], [{ id: odd.id, kind: MARKUP, message: MARKUP }]));
    expect(await shownOn(page)).toEqual([MARKUP]);
    expect(await page.locator(".students tbody").innerText()).toContain("excused");
    expect(await page.locator(".students a").getAttribute("href")).toContain(encodeURIComponent(odd.id));
    expect(await page.locator("img").count()).toBe(0);
  });

  test("a class of 2,500 is a small page that still sorts and filters", async () => {
    const kinds = Object.values(graded.results);
    const html = pageOf(Array.from({ length: 2500 }, (_, n) => ({ ...kinds[n % 6], id: `s${n}`, name: `José ${n}` })));
    expect(html.length).toBeLessThan(1.5e6);
    const page = await openHtml(html);
    await page.locator("th button", { hasText: "Submission" }).click({ clickCount: 2 });
    await page.locator("input").fill("jose s249");
    expect((await shownOn(page)).slice(0, 2)).toEqual(["José 2499", "José 2498"]);
    expect(await page.locator("output").innerText()).toBe("11 of 2500");
  });
});
