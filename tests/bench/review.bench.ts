import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync } from "node:fs";
import { join } from "node:path";
import type { Browser } from "playwright-core";
import { launchBrowser } from "../support/browser.js";
import { plainClass } from "./classes.js";
import { CLI, inTurns, type Row, scratch, sized, times } from "./harness.js";

const ms = (time: number) => `${Math.round(time)} ms`;

export async function reviewPage(count: number): Promise<Row[]> {
  return compareClasses(await plainClass(count), await plainClass(Math.ceil(count / 10)));
}

/** Each class has been graded into its `out`. */
export async function compareClasses(...classes: { folder: string; out: string; rows: unknown[] }[]): Promise<Row[]> {
  const browser = await launchBrowser();
  const servers = classes.map(({ folder, out }) => {
    const cwd = scratch({ "config.json": JSON.stringify({ manual: [{ id: "style", points: 10 }] }) });
    cpSync(out, join(cwd, "out"), { recursive: true });
    const args = [CLI, "review", folder, "--config", "config.json", "--out", "out", "--port", "0"];
    const child = spawn(process.execPath, args, { cwd, stdio: ["ignore", "pipe", "ignore"] });
    return { child, address: child.stdout[Symbol.asyncIterator]().next(), ended: once(child, "exit") };
  });
  try {
    const [large, small] = await Promise.all(
      servers.map(async ({ address }) => visitor(browser, `${(await address).value}`)),
    );
    const sizes = `${classes[0].rows.length} students against ${classes[1].rows.length}`;
    // A difference below one frame of a screen cannot be seen.
    const row = (work: string, [ours, theirs]: number[], most: number): Row => ({
      work: `${work}, ${sizes}`,
      measured: `${ms(ours)} against ${ms(theirs)}: ${times(ours / theirs)} the time`,
      target: `${most}x or less, or within 17 ms`,
      met: ours <= most * theirs || ours - theirs <= 17,
    });
    return [
      row("The review page opens", await inTurns(7, large.open, small.open), 2),
      row(
        "The next student appears",
        await inTurns(
          15,
          () => large.press("j"),
          () => small.press("j"),
        ),
        1.25,
      ),
      row(
        "The next student appears after a mark",
        await inTurns(
          sized(31, 9),
          () => large.press("Shift+D"),
          () => small.press("Shift+D"),
        ),
        1.25,
      ),
    ];
  } finally {
    await browser.close();
    for (const { child } of servers) child.kill("SIGKILL");
    await Promise.all(servers.map(({ ended }) => ended));
  }
}

/** Times are taken in the page, up to the frame after the one that first holds another student's code. */
async function visitor(browser: Browser, address: string) {
  const page = await browser.newPage();
  await page.addInitScript(() => {
    let [since, shown] = [0, null];
    addEventListener("keydown", ({ timeStamp }) => (since = timeStamp), true);
    new MutationObserver(() => {
      const code = document.querySelector(".code");
      if (code === null || code === shown) return;
      shown = code;
      requestAnimationFrame(() => setTimeout(() => Object.assign(window, { took: performance.now() - since })));
    }).observe(document, { childList: true, subtree: true });
  });
  const took = async () => {
    const time = await page.evaluate(async () => {
      while (!("took" in window)) await new Promise((resolve) => setTimeout(resolve, 20));
      const { took } = window;
      delete window.took;
      return took;
    });
    // Nobody reads a student's code in less.
    await page.waitForTimeout(500);
    return { ms: Number(time) };
  };
  return {
    open: () => page.goto(address.trim()).then(took),
    press: (key: string) => page.keyboard.press(key).then(took),
  };
}
