import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, afterEach, expect } from "vitest";
import { launchBrowser } from "../support/browser.js";
import { tempFolder } from "../support/cli.js";

export const PHONE = { viewport: { width: 340, height: 700 } };
export const MARKUP = `]]></script></style></pre><img src=x onerror="document.title='run'">{{x}}`;

let browser: Browser | undefined;
const pages: Page[] = [];
const troubles: string[] = [];

afterEach(async () => {
  for (const page of pages.splice(0)) await page.context().close();
  expect(troubles.splice(0)).toEqual([]);
});
afterAll(() => browser?.close());

/** Opens a file. The test fails if the page throws, or asks for anything but another page. */
export async function openFile(path: string, options: BrowserContextOptions = {}) {
  browser ??= await launchBrowser();
  const page = await (await browser.newContext({ offline: true, ...options })).newPage();
  pages.push(page);
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
  page.on("request", (request) => request.isNavigationRequest() || troubles.push(request.url()));
  await page.goto(pathToFileURL(path).href);
  return page;
}

export function openHtml(html: string, options?: BrowserContextOptions) {
  const path = join(tempFolder(), "page.html");
  writeFileSync(path, html);
  return openFile(path, options);
}

export function unfold(page: Page) {
  return page.locator("details").evaluateAll((folds) => {
    for (const fold of folds) fold.setAttribute("open", "");
  });
}

/** How far the page can be scrolled sideways. */
export function overflowOf(page: Page) {
  return page.locator("html").evaluate((root) => root.scrollWidth - root.clientWidth);
}

/** The values of the first board with this caption, row by row. */
export async function boardOn(page: Page, caption: string) {
  const board = page.locator(`table.board:has(caption:text-is("${caption}"))`).first();
  return (await board.locator("td").allTextContents()).map(Number);
}

/** The lowest contrast of any visible text with what is behind it, as WCAG counts it. */
export function lowestContrast(page: Page) {
  return page.locator("body *").evaluateAll((elements) => {
    const channels = (colour: string) => (colour.match(/[\d.]+/g) ?? []).map(Number);
    const luminance = (colour: string) =>
      channels(colour)
        .slice(0, 3)
        .map((value) => (value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4))
        .reduce((sum, value, index) => sum + value * [0.2126, 0.7152, 0.0722][index], 0.05);
    const behind = (element): string => {
      const colour = getComputedStyle(element).backgroundColor;
      return channels(colour).length === 3 ? colour : behind(element.parentElement);
    };
    const withText = elements.filter(
      (element) =>
        element.checkVisibility() && [...element.childNodes].some((node) => node.nodeValue?.trim() !== undefined),
    );
    const ratios = withText.map((element) => luminance(getComputedStyle(element).color) / luminance(behind(element)));
    return Math.min(...ratios.map((ratio) => Math.max(ratio, 1 / ratio)));
  });
}
