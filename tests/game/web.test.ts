// The web game, from its real server, in real Chromium.
import type { ChildProcess } from "node:child_process";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { Ajv } from "ajv";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from "vitest";
import { CHROMIUM, launchBrowser } from "../support/browser.js";
import { ROOT, runCli, startCli } from "../support/cli.js";
import { lineOf, REFERENCE, SKELETON, startingWith } from "../support/sources.js";
import { PATIENTLY, project, startScript } from "./project.js";

const servers: ChildProcess[] = [];
afterAll(() => {
  for (const server of servers) server.kill();
});

async function addressOf({ child, output }: { child: ChildProcess; output: { stdout: string } }) {
  servers.push(child);
  await vi.waitFor(() => expect(output.stdout).toMatch(/http:\/\/127\.0\.0\.1:\d+\//), PATIENTLY);
  return new URL(/http\S+/.exec(output.stdout)[0]);
}

let reference: URL;
beforeAll(async () => {
  reference = await addressOf(startCli(["play", "--web", "--port", "0", "--seed", "a", "--only-twos"]));
});

describe("the server", () => {
  const statusOf = (path: string, host = reference.host) =>
    new Promise((resolve) =>
      get(reference, { path, headers: { host } }, (reply) => resolve(reply.resume().statusCode)),
    );

  it("serves the game and no other file, under its own names only", async () => {
    expect(await statusOf("/?again", `localhost:${reference.port}`)).toBe(200);
    expect(await statusOf("/src/model.ts")).toBe(404);
    expect(await statusOf("/../package.json")).toBe(404);
    expect(await statusOf("/game.js", "example.invalid")).toBe(403);
  });

  // On Linux, a server that listens on every address answers at 127.0.0.2 too.
  it.runIf(process.platform === "linux")("listens on one address only", async () => {
    const socket = connect(Number(reference.port), "127.0.0.2");
    const outcome = await new Promise((resolve) => socket.on("error", resolve).on("connect", resolve));
    socket.destroy();
    expect(outcome).toMatchObject({ code: "ECONNREFUSED" });
  });

  it("says so when the port that was asked for is taken", async () => {
    const run = await runCli(["play", "--web", "--port", reference.port]);
    expect(run).toMatchObject({ code: 2, stderr: expect.stringContaining(`port ${reference.port}: another program`) });
  });
});

describe.skipIf(!CHROMIUM)("in a browser", () => {
  let browser: Browser;
  let errors: string[] = [];
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    expect(errors).toEqual([]);
  });

  const GAME_KEY = '2048 v1 game {"size":4,"seed":"a","onlyTwos":true}';
  const stored = (rows: number[][]) => JSON.stringify([{ rows, score: 100, dice: 1, status: "playing" }]);
  const NEARLY_WON = stored([[1024, 0, 0, 1024], [0, 0, 8, 0], ...Array(2).fill([0, 0, 0, 0])]);

  async function open(address: URL, options: BrowserContextOptions = {}, game?: string) {
    const page = await (await browser.newContext(options)).newPage();
    page.setDefaultTimeout(PATIENTLY.timeout);
    errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    if (game) await page.addInitScript(([key, value]) => (sessionStorage[key] ??= value), [GAME_KEY, game]);
    await page.goto(address.href);
    return page;
  }

  const shows = (page: Page, selector: string, text: string | RegExp) =>
    page.locator(selector, { hasText: text }).waitFor({ state: "attached" });
  const says = (page: Page, text: string | RegExp) => shows(page, "[role=status]", text);
  const spokenBoard = (page: Page) => page.getByRole("cell").allTextContents();

  /** The board as a player sees it: which tile lies over each cell. */
  const seenBoard = (page: Page) =>
    page.evaluate(async () => {
      await Promise.all(document.getAnimations().map(({ finished }) => finished));
      return [...document.querySelectorAll("#cells > div")].map((cell) => {
        const { x, y } = cell.getBoundingClientRect();
        const isOver = (box: DOMRect) => Math.hypot(box.x - x, box.y - y) < 1;
        const tiles = [...document.querySelectorAll("#tiles > div")].filter(
          (tile) => tile.checkVisibility({ visibilityProperty: true }) && isOver(tile.getBoundingClientRect()),
        );
        return tiles.map((tile) => tile.textContent).join() || "empty";
      });
    });

  it("plays by keys and buttons, and announces each move", async () => {
    const page = await open(reference);
    const opening = await seenBoard(page);
    expect(opening.filter((cell) => cell !== "empty")).toEqual(["2", "2"]);

    await page.keyboard.press("ArrowRight");
    await says(page, /Tilted right.*New 2 in row \d from the top, column \d\. Score \d/);
    for (const [key, words] of Object.entries({ s: "down", h: "Hint: tilt", Escape: "W A S D" })) {
      await page.keyboard.press(key);
      await says(page, words);
      expect(await page.isVisible("#hint")).toBe(key === "h");
    }
    expect(await seenBoard(page)).toEqual(await spokenBoard(page));
    expect(await seenBoard(page)).not.toEqual(opening);

    await page.getByRole("button", { name: "Undo" }).click();
    await says(page, "Took back");
    await page.keyboard.press("Enter");
    await expect.poll(() => spokenBoard(page), PATIENTLY).toEqual(opening);

    await page.getByRole("button", { name: "Autoplay" }).click();
    await shows(page, "#score", /\d\d/);
    await page.getByRole("button", { name: "Autoplay", pressed: true }).click();
    await says(page, "Autoplay is off");
  });

  it.each([
    ["no-preference", ["appear", "linger", "pop", "slide"]],
    ["reduce", []],
  ] as const)("animates a winning move as motion is wanted: %s", async (reducedMotion, names) => {
    const page = await open(reference, { reducedMotion }, NEARLY_WON);
    await says(page, "goes on");
    // Holds every animation at its start, so that the test need not race with it.
    await page.evaluate(() =>
      new MutationObserver(() => {
        for (const animation of document.getAnimations()) animation.pause();
      }).observe(document.getElementById("tiles"), { childList: true }),
    );
    const eight = page.locator('[data-value="8"]');
    const before = await eight.boundingBox();
    await page.keyboard.press("a");
    await says(page, "You win, with 2148 points");

    const running = await page.evaluate(() => document.getAnimations().map((each: CSSAnimation) => each.animationName));
    expect([...new Set(running)].sort()).toEqual(names);
    expect(Math.abs((await eight.boundingBox()).x - before.x) < 1).toBe(reducedMotion !== "reduce");
    await page.evaluate(() => document.getAnimations().map((animation) => animation.finish()));
    expect(await seenBoard(page)).toEqual(await spokenBoard(page));

    await page.keyboard.press("n");
    await says(page, "Merge equal");
    await page.reload();
    expect([await page.textContent("#score"), await page.textContent("#best")]).toEqual(["0", "2148"]);
  });

  it("fits a small phone, and takes a swipe", async () => {
    const page = await open(reference, { viewport: { width: 320, height: 640 }, hasTouch: true, colorScheme: "dark" });
    const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    expect(overflow).toBe(0);
    const touch = await page.context().newCDPSession(page);
    for (const [type, y] of [["touchStart", 200], ["touchMove", 260], ["touchMove", 320], ["touchEnd"]] as const) {
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints: y ? [{ x: 160, y }] : [] });
    }
    await says(page, /(Tilted|moves) down/);
  });

  const CROWDED = stored([0, 1, 2, 3].map((y) => [0, 1, 2, 3].map((x) => ((x + y) % 2 ? 1024 : 0))));

  it.each([
    [320, 568],
    [568, 320],
    [844, 340],
    [1366, 650],
  ])("shows all of the board in %i by %i, and a hint covers none of it", async (width, height) => {
    const page = await open(reference, { viewport: { width, height }, reducedMotion: "reduce" }, CROWDED);
    await says(page, "goes on");
    const board = await page.locator("#board").boundingBox();
    expect(board.width).toBeGreaterThanOrEqual(280);
    const isInWindow = (box) => Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height) >= 0;
    for (const part of await page.locator("#board, button, #score, #message").all()) {
      expect(isInWindow(await part.boundingBox())).toBe(true);
    }
    await page.keyboard.press("h");
    await says(page, "Hint: tilt");
    for (const side of ["NORTH", "EAST", "SOUTH", "WEST"]) {
      await page.locator("#board").evaluate((element, hint) => (element.dataset.hint = hint), side);
      const arrow = await page.locator("#arrow").boundingBox();
      const [right, down] = [arrow.x - board.x, arrow.y - board.y];
      const gap = Math.max(-right - arrow.width, -down - arrow.height, right - board.width, down - board.height);
      expect([isInWindow(arrow), gap > -1]).toEqual([true, true]);
    }
  });

  it("takes a key by its place on a Cyrillic layout, and by its letter on a French one", async () => {
    const page = await open(reference);
    const keyboard = await page.context().newCDPSession(page);
    for (const [key, code, words] of [
      ["ф", "KeyA", /(Tilted|moves) left/],
      ["Ы", "KeyS", /(Tilted|moves) down/],
      ["Process", "KeyD", /(Tilted|moves) right/],
      ["w", "KeyZ", /(Tilted|moves) up/],
      ["г", "KeyU", /Took back/],
    ] as const) {
      await keyboard.send("Input.dispatchKeyEvent", { type: "keyDown", key, code });
      await says(page, words);
    }
  });

  it("keeps a best score that was passed, after N and in other tabs", async () => {
    const page = await open(reference, {}, stored([[8, 8, 0, 0], ...Array(3).fill([0, 0, 0, 0])]));
    const other = await page.context().newPage();
    await other.goto(reference.href);
    for (const key of "an") await page.keyboard.press(key);
    await says(page, "Merge equal");
    for (const tab of [page, other]) await shows(tab, "#best", "116");
    await other.reload();
    expect(await other.textContent("#best")).toBe("116");
  });

  const fitsSchema = new Ajv().compile(JSON.parse(readFileSync(join(ROOT, "schemas", "game.schema.json"), "utf8")));

  it("stores what its schema says, as the release did", async () => {
    const page = await open(reference, {}, NEARLY_WON);
    await page.keyboard.press("a");
    await says(page, "You win");
    await page.reload();
    const now = await page.evaluate(() => ({
      localStorage: { ...localStorage },
      sessionStorage: { ...sessionStorage },
    }));
    const released = JSON.parse(readFileSync(join(ROOT, "tests", "data", "release-1", "game.json"), "utf8"));
    const values = [now, released].flatMap(Object.values).flatMap(Object.values);
    expect(values.map((value) => fitsSchema(JSON.parse(value)))).toEqual([true, true, true, true]);
  });

  it.each(["{", "[null]", stored([[2]]), NEARLY_WON.replace("playing", "paused"), NEARLY_WON.replace("1024", "2.5")])(
    "starts afresh when what it stored is damaged: %s",
    async (game) => {
      expect(game !== "{" && fitsSchema(JSON.parse(game))).toBe(false);
      await says(await open(reference, {}, game), "Merge equal");
    },
  );

  it("reloads on each save, names the task at fault, and keeps the game", async () => {
    const folder = project(SKELETON);
    const server = startScript(folder, "play-web.js", ["--port", "0", "--size", "5", "--seed", "a"]);
    const page = await open(await addressOf(server));
    const warns = (text: string) => shows(page, "[role=alert]", text);
    const save = (model: string) => {
      writeFileSync(join(folder, "src", ".draft"), model);
      renameSync(join(folder, "src", ".draft"), join(folder, "src", "model.ts"));
    };
    await warns("emptySpaceExists is not finished yet");

    save(startingWith("tilt", 'throw new Error("<b>oops</b></script>");'));
    await warns(
      `tilt crashed at src/model.ts:${lineOf(REFERENCE, "  tilt(side")}, on a practice board: <b>oops</b></script>`,
    );
    save(startingWith("tilt", ")"));
    await warns("Your code cannot run yet");
    save(startingWith("maxTileExists", "for (;;);"));
    await warns("maxTileExists did not finish");

    const reloaded = page.waitForEvent("load");
    save(REFERENCE);
    await reloaded;
    await page.keyboard.press("d");
    await says(page, "Tilted right");
    expect(await page.textContent("[role=alert]")).toBe("");
    const board = await spokenBoard(page);
    expect(board).toHaveLength(25);

    save(`${REFERENCE}\n`);
    await says(page, "goes on where it was");
    expect(await spokenBoard(page)).toEqual(board);

    for (const [fault, words] of [
      ["for (;;);", "emptySpaceExists did not finish"],
      ['throw new Error("no");', "emptySpaceExists crashed"],
      ['throw new Error("TODO");', "emptySpaceExists is not finished yet"],
      ["return false;", "emptySpaceExists gets a practice board wrong"],
    ]) {
      save(startingWith("emptySpaceExists", fault));
      await warns(words);
      await says(page, "goes on where it was");
    }
    await page.keyboard.press("a");
    await warns("emptySpaceExists returned false, but there was room");

    server.child.kill();
    await page.getByText("The server has stopped").waitFor();
    await page.keyboard.press("u");
    await says(page, "Took back");
  });
});
