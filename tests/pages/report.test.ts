import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { forStudent } from "../../grader/contracts/student-view.js";
import { renderHtml } from "../../grader/report/html.js";
import { CHROMIUM } from "../support/browser.js";
import { checkOf } from "../support/cli.js";
import { boardOn, lowestContrast, MARKUP, openFile, openHtml, overflowOf, PHONE, unfold } from "./browsing.js";
import { ALL_STATES, asGraderError, gradeStates } from "./states.js";

let graded;
let results;
beforeAll(async () => {
  graded = await gradeStates(ALL_STATES);
  results = graded.results;
});

function open(id: string, options = {}) {
  const row = graded.submissions.find((submission) => submission.id === id);
  return openFile(join(graded.out, row.result, "..", "report.html"), options);
}

const mergeOnce = () => checkOf(results.twice, "tilt/merge-once").failure;

test("a report stays under 1 MiB, however much its result holds", () => {
  const long = '"'.repeat(200_000);
  const moves = Array(500).fill({ ...mergeOnce().replay.moves[0], code: long, file: long });
  const error = { message: long, file: long, frame: '"\n'.repeat(50_000) };
  const failure = { ...mergeOnce(), output: long, error, replay: { moves, truncated: false } };
  const checks = Array.from({ length: 200 }, (_, id) => ({ id: `c${id}`, title: long, status: "failed", failure }));
  const html = renderHtml({
    ...results.twice,
    id: long,
    tasks: results.twice.tasks.map((task) => ({ ...task, checks })),
    warnings: Array(1000).fill({ kind: "type-error", message: long, file: long }),
    files: Array(1000).fill({ path: long, sha256: "0" }),
  });
  expect(Buffer.byteLength(html)).toBeLessThan(1024 ** 2);
  expect(html).toContain("cut short");
});

describe.skipIf(!CHROMIUM)("in a browser", () => {
  test("the boards are those of the result, and cells that differ are marked without colour", async () => {
    const page = await open("twice");
    const { board, expected, actual } = mergeOnce();
    expect(await boardOn(page, "Before")).toEqual(board.flat());
    expect(await boardOn(page, "Expected")).toEqual(expected.board.flat());
    expect(await boardOn(page, "Yours")).toEqual(actual.board.flat());
    const marked = await page
      .locator("section.problem .boards td")
      .evaluateAll((cells) =>
        cells.filter((cell) => getComputedStyle(cell, "::after").content.includes("≠")).map((cell) => cell.textContent),
      );
    expect(marked).toEqual(["4", "4", "8", ""]);
    expect(await page.locator("section.problem .output").innerText()).toBe("tilting NORTH\n");
  });

  test("the replay steps through each move, forwards and back", async () => {
    const page = await open("twice");
    const { board, replay } = mergeOnce();
    expect(replay.moves.length).toBeGreaterThan(1);
    expect(await boardOn(page, "The board")).toEqual(board.flat());
    for (const move of replay.moves) {
      await page.getByRole("button", { name: "Next move" }).click();
      expect(await boardOn(page, "The board")).toEqual(move.board.flat());
      const step = await page.locator("[aria-current=step]").innerText();
      expect(step).toContain(`model.ts:${move.line}`);
      expect(step).toContain("this.board.move(");
    }
    await page.keyboard.press("ArrowLeft");
    expect(await boardOn(page, "The board")).toEqual(replay.moves.at(-2).board.flat());
  });

  test("a move under another perspective is also drawn as the code saw it", async () => {
    const page = await open("sides");
    await page.getByRole("button", { name: "Next move" }).first().click();
    const step = await page.locator("[aria-current=step]").first().innerText();
    const [, col, row, side] = /to \((\d), (\d)\)[\s\S]*Perspective: (east|south|west)/.exec(step) ?? [];
    const seen = await boardOn(page, `Seen from ${side}`);
    expect(seen[4 * (3 - Number(row)) + Number(col)]).toBe(2);
    expect(seen).not.toEqual(await boardOn(page, "The board"));
  });

  test("without JavaScript the moves are a list, and there is no button that does nothing", async () => {
    const page = await open("twice", { javaScriptEnabled: false });
    expect(await page.locator(".replay li:visible").count()).toBe(mergeOnce().replay.moves.length);
    await page.getByText("Try it in your debugger").click();
    expect(await page.locator(".test pre").innerText()).toContain("model.tilt(Side.NORTH)");
    expect(await page.locator("button:visible").count()).toBe(0);
  });

  test("one problem is open, and a link unfolds the next", async () => {
    const page = await open("several");
    expect(await page.locator("section.problem .eyebrow").innerText()).toContain("maxTileExists");
    expect(await page.locator(".boards:visible").count()).toBe(1);
    await page.locator(".tasks a", { hasText: "tilt" }).click();
    expect(await page.locator(".boards:visible").count()).toBe(2);
    expect(await page.locator(".boards").count()).toBe(2);
  });

  test.each([
    ["right", "Every check passed"],
    ["unstarted", "Next: write emptySpaceExists"],
    ["crash", "cannot move to"],
    ["endless", "did not finish"],
    ["syntax", "freeRow-- );"],
    ["sizes", "fixed-size"],
    ["twice", "merges-twice"],
    ["hostile", "<img src=x onerror=alert(1)>"],
    ["essay.pdf", "Nothing was graded"],
  ])("%s says “%s”, fits a phone, and is legible in both schemes", async (id, words) => {
    const page = await open(id, PHONE);
    expect(await page.locator("main").innerText()).toContain(words);
    await unfold(page);
    expect(await overflowOf(page)).toBe(0);
    expect(await page.locator("img").count()).toBe(0);
    expect(await lowestContrast(page)).toBeGreaterThan(4.5);
    await page.emulateMedia({ colorScheme: "dark" });
    expect(await lowestContrast(page)).toBeGreaterThan(4.5);
  });

  test("dark mode is dark, and print is on white with everything unfolded", async () => {
    const page = await open("several", { colorScheme: "dark" });
    const background = () => page.locator("body").evaluate((body) => getComputedStyle(body).backgroundColor);
    expect(await background()).toBe("rgb(23, 22, 20)");
    await page.emulateMedia({ media: "print" });
    expect(await background()).toBe("rgb(255, 255, 255)");
    expect(await page.locator("body").innerText()).toContain("merges-twice");
    expect(await page.locator("button:visible").count()).toBe(0);
  });

  test("a syntax error is marked in its frame, and is not also called a warning", async () => {
    const page = await open("syntax");
    expect(await page.locator(".frame .marked").innerText()).toContain("freeRow-- );");
    expect(await page.locator("main").innerText()).not.toContain("costs no points");
  });

  test("earned and adjusted scores are both shown, and names stay text", async () => {
    const adjusted = { score: 20.04, maxScore: 25, reasons: [MARKUP] };
    const page = await openHtml(renderHtml({ ...results.twice, name: MARKUP, adjusted }));
    expect(await page.locator("h1").innerText()).toBe(MARKUP);
    expect(await page.locator(".total").innerText()).toBe(`Earned ${results.twice.score}/640`);
    expect(await page.locator(".notice").innerText()).toBe(`Adjusted score: 20.04/25\n${MARKUP}`);
  });

  test("a grader's fault is not shown as a 0, nor an excusal as a fault", async () => {
    const failed = await (await openHtml(renderHtml(asGraderError(results.right)))).locator("body").innerText();
    expect(failed).toContain("No JDK was found.");
    expect(failed).not.toMatch(/\b0\/\d|win back/);
    const adjusted = { score: null, maxScore: 640, excused: true, reasons: [] };
    const excused = await (await openHtml(renderHtml({ ...results.twice, adjusted }))).locator("body").innerText();
    expect(excused).toContain("Adjusted score: excused");
    expect(excused).not.toContain("grader itself");
  });

  test("a student learns that checks are hidden but sees no board, and the staff's copy says what it is", async () => {
    const hidden = { checks: { "tilt/other-sizes": { hidden: true }, "tilt/merge-once": { hidden: true } } };
    const { sizes, twice } = (await gradeStates(["sizes", "twice"], hidden)).results;
    const student = await openHtml(renderHtml(forStudent(sizes)));
    expect(await student.locator("main").innerText()).toMatch(
      /does not pass 1 hidden check, in tilt[\s\S]*2 checks are hidden/,
    );
    expect(await student.locator(".board, pre").count()).toBe(0);
    const staff = await openHtml(renderHtml(twice));
    expect(await staff.locator("main").innerText()).toContain("Staff copy");
    // The public checks share one problem, and each hidden check shows its own board.
    expect(await staff.locator(".problem").count()).toBe(3);
  });
});
