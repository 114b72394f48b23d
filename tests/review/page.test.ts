// The review page in Chromium, served by the real command.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { filesBelow } from "../course/support.js";
import { CHROMIUM, launchBrowser } from "../support/browser.js";
import { findProgram } from "../support/programs.js";
import { MERGES_TWICE, REFERENCE } from "../support/sources.js";
import { courseFolder, RIGHT, reviewOf, startReview, uploadedGrades, uploadIn } from "./support.js";

const PATIENT = { timeout: 30_000 };
const MARKUP = "<img src=x onerror=alert(1)> Name it";

let browser: Browser;
let faults: string[] = [];

async function open(address: string, tabOf?: Page) {
  const context = tabOf?.context() ?? (await browser.newContext());
  const page = await context.newPage();
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("dialog", (dialog) => (dialog.type() === "alert" ? faults.push("A script ran.") : dialog.accept()));
  await page.goto(address);
  await page.locator(".line").first().waitFor();
  return page;
}

const saved = (page: Page) => page.getByRole("status").getByText("Saved", { exact: true }).waitFor();
const shows = (page: Page, name: string) => page.getByRole("heading", { level: 2, name }).waitFor();
const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });
const reportOf = (course: string, id: string) =>
  readFileSync(join(course, "out/submissions", id, "report.html"), "utf8");

async function goTo(page: Page, name: string) {
  await page.getByRole("navigation").getByRole("button", { name }).click();
  await shows(page, name);
}

async function comment(page: Page, line: number, text: string, points = "") {
  await button(page, new RegExp(`^Comment on line ${line}$`)).click();
  await page.getByRole("textbox", { name: "Comment" }).fill(text);
  await page.getByRole("textbox", { name: "Points" }).fill(points);
  await page.keyboard.press("Enter");
}

async function mark(page: Page, points: string) {
  await page.getByRole("textbox", { name: "Style" }).fill(points);
  await page.keyboard.press("Enter");
}

describe.skipIf(!CHROMIUM)("the review page", { timeout: 180_000 }, () => {
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    const found = faults;
    faults = [];
    expect(found).toEqual([]);
  });

  test("takes a class from start to upload", async () => {
    const course = courseFolder();
    const server = await startReview(course);
    const page = await open(server.address);
    await shows(page, "Ada Aspen");
    expect(await page.locator(".token-keyword").first().textContent()).toBe("export");
    expect(uploadedGrades(course)).toEqual({});

    await comment(page, 4, MARKUP, "-1");
    await button(page, "Done, and next").click();
    await shows(page, "Bo Birch");
    await button(page, /^Comment on line 3$/).click();
    await button(page, MARKUP).click();
    await mark(page, "8");
    await saved(page);
    await expect.poll(() => uploadedGrades(course), PATIENT).toEqual({ Ada: 99, Bo: 87.3 });

    await button(page, "Edit").click();
    await page.getByRole("textbox", { name: "Points" }).fill("-2");
    await button(page, "Change for all 2").click();
    await button(page, "Extension, excusal").click();
    await page.getByLabel("Extension").fill("soon");
    await button(page, /^Decide$/).click();
    await page.getByText('"soon" is not an extension').waitFor();
    await page.getByLabel("Extension").fill("1 day");
    await button(page, /^Decide$/).click();
    await expect.poll(() => uploadedGrades(course), PATIENT).toEqual({ Ada: 98, Bo: 96 });

    await page.getByLabel("Mistake", { exact: true }).selectOption({ index: 1 });
    expect(await page.locator(".students li").count()).toBe(2);
    await goTo(page, "final");
    await page.locator(".failures").getByText("size-goes-negative").first().waitFor();
    await button(page, "Comment for all 2").first().click();
    await page.getByRole("textbox", { name: "Comment" }).fill("Think of the empty deque.");
    await button(page, "Give to all 2").click();
    await mark(page, "7");
    await button(page, "Settle…").click();
    await page.getByLabel("Owner's name or id").fill("Di Dogwood");
    await button(page, /^Decide$/).click();
    await shows(page, "Di Dogwood");
    expect(reviewOf(course, "4")).toMatchObject({ marks: { style: 7 }, decisions: [{ submission: "final" }] });

    await page.getByLabel("Section").selectOption("Lab 2");
    await page.getByLabel("Progress").selectOption("unreviewed");
    expect(await page.locator(".students bdi").allTextContents()).toEqual(["Cy <img src=x onerror=alert(1)>"]);
    await goTo(page, "Cy");
    await mark(page, "0");
    await page.getByText("4 of 4 reviewed").waitFor();
    await button(page, "Needs attention 0").waitFor();

    await button(page, "Files").click();
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("upload.csv").click()]);
    expect(readFileSync(await download.path())).toEqual(readFileSync(join(course, "out/upload.csv")));
    const { Cy, Di } = uploadedGrades(course);
    expect(Di - Cy).toBeCloseTo(7);
    expect(uploadIn(course).Ada["Feedback comments"]).toContain("deque.ts:4: “&lt;img src=x");
    expect(await page.locator("img").count()).toBe(0);
    expect((await server.stop("SIGINT")).code).toBe(0);

    for (const id of ["cy", "4"]) expect(reportOf(course, id)).toContain("Think of the empty deque.");
    const report = await browser.newPage();
    await report.setContent(readFileSync(join(course, "out/return", returnedTo(course, "Ada")), "utf8"));
    expect(await report.locator(".commented pre > :last-child").textContent()).toContain("private readonly items");
    expect(await report.locator(".commented .note").textContent()).toBe(`${MARKUP} −2 Style`);
  });

  test("can be worked with the keyboard alone, and with names hidden", async () => {
    const course = courseFolder();
    const server = await startReview(course);
    const page = await open(server.address);
    const press = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    const fillIn = async (...fields: string[]) => {
      for (const [index, text] of fields.entries()) {
        await page.keyboard.type(text);
        await press(index < fields.length - 1 ? "Tab" : "Enter");
      }
    };
    await press("ArrowDown", "ArrowDown", "ArrowDown", "Enter");
    await fillIn("Say why.", "-1.5");
    await saved(page);
    expect(reviewOf(course, "1").comments[0].at.line).toBe(3);

    await press("h");
    expect(await page.locator("body").innerText()).not.toMatch(/\b(ada|aspen|birch|dogwood)\b/i);
    await press("h", "Shift+D");
    await shows(page, "Bo Birch");
    await press("c", "ArrowDown", "Enter", "m", "1", "1", "Enter");
    await page.getByText("Give a number from 0 to 10.").waitFor();
    await press("Backspace", "0", "Enter", "u");
    await shows(page, "Cy");
    await press("s");
    await page.getByLabel("Decision").waitFor();
    await press("ArrowDown", "ArrowDown", "ArrowDown");
    await fillIn("", "50", "By agreement");
    await button(page, "Take back").waitFor();
    await page.locator(".decision").waitFor({ state: "detached" });

    await press("/");
    await fillIn("dogw");
    await shows(page, "Di Dogwood");
    await press("s");
    await page.getByLabel("Decision").waitFor();
    await press("ArrowUp");
    await fillIn("", "final");
    await page.locator(".line").first().waitFor();
    await page.locator(".decision").waitFor({ state: "detached" });
    await press("Shift+D");
    await page.getByText("4 of 4 reviewed").waitFor();
    await Promise.all([page.waitForEvent("download"), press("f", "Enter")]);
    expect(uploadedGrades(course)).toEqual({ Ada: 98.5, Bo: 88.65, Cy: 50, Di: expect.any(Number) });
    await server.stop("SIGINT");
  });

  test.skipIf(!findProgram("prlimit"))(
    "loses nothing to a lost connection, a full disk, a kill, another tab or new code",
    async () => {
      const course = courseFolder();
      const first = await startReview(course);
      const page = await open(first.address);
      const isHeldBack = async (text: string) => {
        await page.getByRole("status").getByText("Not on disk: 1").waitFor();
        await page.locator(".comment.unsaved").getByText(text).waitFor();
      };

      // The change arrives, but its answer does not, so the page sends it again.
      await page.route("**/change", (route) => route.fetch().then(() => route.abort()), { times: 1 });
      await comment(page, 4, "First");
      await saved(page);
      expect(reviewOf(course, "1").comments).toHaveLength(1);

      // With this limit on the size of a file, a write stops part of the way, as on a full disk.
      const limitFiles = (bytes: string) => execFileSync("prlimit", [`--pid=${first.child.pid}`, `--fsize=${bytes}:`]);
      limitFiles("300");
      await comment(page, 6, "Second");
      await isHeldBack("Second");
      await page.getByText(/Cannot write .*1\.json/).waitFor();
      expect(reviewOf(course, "1").comments).toHaveLength(1);
      limitFiles("unlimited");
      await saved(page);

      const other = await open(first.address, page);
      await other.getByRole("textbox", { name: "Style" }).pressSequentially("5");
      await mark(page, "9");
      await saved(page);
      await other.keyboard.press("Enter");
      await other.getByText("Style was set to 9 elsewhere.").waitFor();
      expect(reviewOf(course, "1").marks).toEqual({ style: 9 });
      await button(other, "Use mine").click();
      await saved(other);
      await first.stop("SIGKILL");
      await other.close();
      expect(reviewOf(course, "1")).toMatchObject({ marks: { style: 5 }, comments: [{}, {}] });

      await comment(page, 7, "Third");
      await isHeldBack("Third");
      writeFileSync(
        join(course, "class/ada/deque.ts"),
        `// One.\n// Two.\n${RIGHT.replace("size = ()", "size = (_?: 0)")}`,
      );
      const second = await startReview(course);
      await page.getByText("The server was started again.").waitFor();
      const again = await open(second.address, page);
      await saved(again);
      const above = (text: string) => again.locator(`.line:has(+ .thread :text("${text}")) .number`).textContent();
      expect([await above("First"), await above("Third")]).toEqual(["5", "8"]);
      await again.locator(".comment.outdated").getByText("Second").waitFor();
      await again.locator(".heading").getByText("Changed since the review").waitFor();
      await button(again, "Done, and next").click();
      await again.getByText("1 of 4 reviewed").waitFor();
      await second.stop("SIGTERM");
      expect(uploadedGrades(course)).toEqual({ Ada: 95 });
      expect(reportOf(course, "ada")).toContain("outdated");
    },
  );

  test("folds the given code of 2048, marks suspects, and lets staff choose the file", async () => {
    const course = courseFolder(
      { "class/ada/model.ts": MERGES_TWICE, "class/ada/new/model.ts": REFERENCE },
      { exercise: undefined, manual: undefined },
    );
    const server = await startReview(course);
    const page = await open(server.address);
    await page.locator(".line.suspect").first().waitFor();
    const lines = () => page.locator(".line").count();
    const folded = await lines();
    await button(page, "lines of given code").first().click();
    expect(await lines()).toBeGreaterThan(folded + 3);

    await button(page, "Settle…").click();
    await page.locator('datalist option[value="new/model.ts"]').waitFor({ state: "attached" });
    await page.getByLabel("File", { exact: true }).fill("../../worksheet.csv");
    await button(page, /^Decide$/).click();
    await page.getByText("has no source file").waitFor();
    await page.getByLabel("File", { exact: true }).fill("new/model.ts");
    await button(page, /^Decide$/).click();
    await page.getByText("The code earned 640 of 640").waitFor();
    await button(page, "Take back").click();
    await page.locator(".line.suspect").first().waitFor();
    await server.stop("SIGINT");
  });
});

function returnedTo(course: string, name: string) {
  return String(filesBelow(join(course, "out/return")).find((file) => file.startsWith(name)));
}
