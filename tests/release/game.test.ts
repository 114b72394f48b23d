import { spawn } from "node:child_process";
import { expect, it, onTestFinished, vi } from "vitest";
import { CHROMIUM, launchBrowser } from "../support/browser.js";
import { CLI, RELEASE, readJson } from "./support.js";

const PATIENTLY = { timeout: 120_000, interval: 100 };

it.skipIf(!CHROMIUM)("the web game resumes a saved game, with its best score and its moves to undo", async () => {
  const saved = readJson(RELEASE, "game.json");
  const positions = JSON.parse(Object.values<string>(saved.sessionStorage)[0]);
  const server = spawn(process.execPath, [CLI, ..."play --web --port 0 --seed a --size 2".split(" ")]);
  onTestFinished(() => void server.kill());
  let printed = "";
  server.stdout.on("data", (text) => (printed += text));
  await vi.waitFor(() => expect(printed).toMatch(/http\S+\//), PATIENTLY);

  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.addInitScript((storages) => {
    for (const [name, entries] of Object.entries(storages)) Object.assign(globalThis[name], entries);
  }, saved);
  await page.goto(/http\S+/.exec(printed)[0]);

  for (const { rows, score } of positions.toReversed()) {
    const cells = rows.flat().map((value) => String(value || "empty"));
    await expect.poll(() => page.getByRole("cell").allTextContents(), PATIENTLY).toEqual(cells);
    expect(await page.textContent("#score")).toBe(String(score));
    expect(await page.textContent("#best")).toBe(saved.localStorage["2048 v1 best 2"]);
    await page.keyboard.press("u");
  }
});
