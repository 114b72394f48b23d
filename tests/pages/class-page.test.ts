import { writeFileSync } from "node:fs";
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
    expect(await page.locator(".attention", { hasText: "No code" }).innerText()).toContain("essay.pdf");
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

  test("code that does not compile counts among the common mistakes", async () => {
    const { syntax } = (await gradeStates(["syntax"])).results;
    const page = await openHtml(pageOf([graded.results.twice, syntax, { ...syntax, id: "again" }]));
    expect(await page.locator(".lecture").first().innerText()).toMatch(/^2 submissions \(67%\)\s+Does not compile/);
    await page.getByRole("link", { name: "Who made it?" }).first().click();
    expect(await shownOn(page)).toEqual(["syntax", "again"]);
  });

  test("the columns are the tasks of the results, whichever those are", async () => {
    const { right, "essay.pdf": essay } = graded.results;
    const having = (id, ...names) => {
      const tasks = names.map((name) => ({ ...right.tasks[0], id: name, score: 10, maxScore: 10 }));
      return { ...right, id, tasks, score: 10 * names.length, maxScore: 10 * names.length };
    };
    const page = await openHtml(pageOf([essay, having("a", "push", "pop"), having("b", "peek", "pop", "size")]));
    expect(await page.locator("th.task").allTextContents()).toEqual(["push", "pop", "peek", "size"]);
    const cells = await page.locator(".students tbody tr").last().locator("td").allInnerTexts();
    expect(cells.slice(3, 7)).toEqual(["", "10 ✓", "10 ✓", "10 ✓"]);
    expect(await page.locator(".scores dd").first().innerText()).toBe("100%");
  });

  describe("with a roster and decisions", () => {
    const namesOn = (page) => page.locator("tbody tr:visible .who > :first-child").allTextContents();
    const openClass = () => {
      const { right, twice, "essay.pdf": essay } = graded.results;
      const excused = { score: null, maxScore: 25, excused: true, reasons: ["Excused: in hospital."] };
      const given = { score: 20, maxScore: 25, reasons: ["Staff set the score to 20."] };
      const rows = [
        { ...right, id: "1", name: "José O’Neil", section: "Lab 10", rosterId: "A-77", aliases: ["j.on@example.edu"] },
        { ...twice, id: "2", name: "Łucja de la Cruz-Müller", section: "Lab 2" },
        { ...essay, id: "3", name: "Søren Ill", section: "Lab 2", adjusted: excused, decisions: excused.reasons },
        { ...essay, id: "4", name: "Oral Exam", adjusted: given, decisions: given.reasons },
      ].map((row) => ({ ...row, result: `submissions/twice/result.json` }));
      const absent = [
        { id: "5", name: "Gone Away", section: "Lab 2", decisions: ["The deadline was extended to 2026-03-08."] },
        { id: "6", name: "On Leave", excused: true, decisions: ["Excused in the gradebook."] },
      ];
      const attention = [
        { id: "3", kind: "no-code", message: "It holds a PDF.", settled: "Excused: in hospital." },
        { id: "4", kind: "no-submission", message: "Nothing came.", settled: "Staff set the score to 20." },
        { id: "5", kind: "no-submission", message: "Nothing came." },
      ];
      const changes = [{ id: "3", before: { score: 0, maxScore: 25 }, after: excused, why: "An override." }];
      const path = join(graded.out, "decided.html");
      writeFileSync(path, renderIndex({ rows, digests: rows.map(digestOf), absent, attention, changes }));
      return openFile(path);
    };

    test("settled items and changes of score stand apart, and out of the count", async () => {
      const page = await openClass();
      expect(await page.locator("nav").innerText()).toMatch(/attention \(1\)\s+Settled \(2\)\s+Changes of score \(1\)/);
      expect(await page.locator("#settled").innerText()).toMatch(/It holds a PDF\.\s+✓ Excused: in hospital/);
      expect(await page.locator("#changes li").innerText()).toBe("Søren Ill 3: from 0/25 to excused. An override.");
      await page.getByLabel("Show").selectOption("Needs attention");
      expect(await namesOn(page)).toEqual(["Gone Away"]);
    });

    test("everybody has a row with their decisions, but the absent and the excused are in no figure", async () => {
      const page = await openClass();
      const lines = await page.locator(".students tbody tr").allInnerTexts();
      expect(lines).toHaveLength(6);
      expect(lines[2].match(/in hospital/g)).toHaveLength(1);
      expect(lines[3]).toMatch(/20\/25[\s\S]*Handed in nothing\. · Staff set/);
      expect(lines[4]).toContain("extended to 2026-03-08");
      expect(lines[5]).toMatch(/excused[\s\S]*Excused in the gradebook/);
      const mean = (640 + graded.results.twice.score) / 2;
      expect(await page.locator(".scores dd").allInnerTexts()).toEqual([`${mean}/640`, `${mean}/640`, "1"]);
      expect((await page.locator(".histogram b").allTextContents()).map(Number).reduce((a, b) => a + b)).toBe(2);
      expect(await page.locator("#scores").innerText()).toContain("2 who handed in nothing and 2 excused");
    });

    test("search finds a name however it is typed, and any id or address", async () => {
      const page = await openClass();
      const ways = {
        "José O’Neil": ["o'neil, jose", "ONEIL", "o neil josé", "o´neil", "oʼneil", "a-77", "J.ON@example.edu"],
        "Łucja de la Cruz-Müller": ["muller lucja", "Mueller", "delacruz", "cruz müller", "Cruz-Muller,Łucja"],
        "Søren Ill": ["soren", "soeren", "hospital"],
        "Gone Away": ["away gone"],
      };
      for (const [name, typed] of Object.entries(ways)) {
        for (const text of typed) {
          await page.getByRole("searchbox").fill(text);
          expect([text, ...(await namesOn(page))]).toEqual([text, name]);
        }
      }
    });

    test("search, order and filters survive a reload and Back", async () => {
      const page = await openClass();
      await page.getByLabel("Section").selectOption("Lab 2");
      expect(await namesOn(page)).toHaveLength(3);
      await page.getByLabel("Show").selectOption("Has a decision by staff");
      await page.getByRole("searchbox").fill("e");
      await page.getByRole("button", { name: "Earned" }).click();
      const state = async () => [await namesOn(page), await page.getByRole("searchbox").inputValue()];
      const chosen = [["Gone Away", "Søren Ill"], "e"];
      expect(await state()).toEqual(chosen);
      await page.reload();
      expect(await state()).toEqual(chosen);
      await page.getByRole("link", { name: "Pass rates" }).click();
      expect(await state()).toEqual(chosen);
      await page.locator(".students").getByRole("link", { name: "Søren Ill" }).click();
      await page.waitForURL(/report\.html$/);
      await page.goBack();
      expect(await state()).toEqual(chosen);
    });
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
