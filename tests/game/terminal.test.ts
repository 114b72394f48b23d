// The terminal game in a real pseudo-terminal.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { CLI, tempFolder } from "../support/cli.js";
import { findProgram } from "../support/programs.js";
import { edited, REFERENCE, startingWith } from "../support/sources.js";
import { PATIENTLY, project } from "./project.js";

const TMUX = findProgram("tmux");
const SOCKET = join(tempFolder(), "tmux");
const tmux = (...args: string[]) => execFileSync(TMUX, ["-u", "-f", "/dev/null", "-S", SOCKET, ...args]).toString();

/** Runs Node between two readings of the terminal's settings, and keeps the window open afterwards. */
const SESSION = `echo earlier; stty -g > before; sh -c 'echo $$ > pid; exec "$@"' sh "$@"; code=$?
stty -g > after; echo "exit code $code"; read line`;
let sessions = 0;

async function open(args: string[], { env = ["NO_COLOR="], size = ["-x", "80", "-y", "24"] } = {}) {
  const name = `game${sessions++}`;
  const folder = tempFolder({ "session.sh": SESSION });
  const read = (file: string) => readFileSync(join(folder, file), "utf8");
  tmux("new", "-d", "-s", name, "-c", folder, ...size, "env", ...env, "sh", "session.sh", process.execPath, ...args);
  const terminal = {
    name,
    screen: (...options: string[]) => tmux("capture-pane", "-p", "-t", name, ...options),
    type: (...keys: string[]) => tmux("send-keys", "-t", name, ...keys),
    shows: (text: string | RegExp) => expect.poll(() => terminal.screen(), PATIENTLY).toMatch(text),
    modes: () => tmux("display", "-p", "-t", name, "#{alternate_on} #{cursor_flag} #{wrap_flag}").trim(),
    pid: () => Number(read("pid")),
    async isRestored(code: number) {
      await terminal.shows(`exit code ${code}`);
      expect([terminal.modes(), read("after")]).toEqual(["0 1 1", read("before")]);
      expect(terminal.screen("-S", "-")).toMatch(/^earlier\n/);
    },
  };
  await terminal.shows("Q quit");
  return terminal;
}

const playing = (model: string) => [join(project(model), "scripts", "play.js"), "--seed", "a"];
const boardOn = (screen: string) => screen.match(/^ +\|.*\|$/gm).map((line) => line.match(/[\d.]+/g).join(" "));

function isRunning(pid: number) {
  try {
    return !execFileSync("ps", ["-o", "stat=", "-p", String(pid)]).includes("Z");
  } catch {
    return false;
  }
}

describe.skipIf(!TMUX)("in a terminal", () => {
  afterAll(() => void tmux("kill-server"));

  it("tiltgrade play takes every key, and Q leaves the terminal as it was", async () => {
    const terminal = await open([CLI, "play", "--seed", "a"], { env: ["NO_COLOR=1"] });
    const opening = boardOn(terminal.screen());
    expect(opening.join(" ").match(/\d/g)).toHaveLength(2);
    expect(terminal.modes()).toBe("1 0 0");
    expect(terminal.screen("-e")).not.toContain("\x1b[");

    const says = { Left: "left", Down: "down", Right: "right", Up: "up", a: "left", S: "down", d: "right", w: "up" };
    const others = { x: "W A S D tilt", h: "Hint: tilt", F5: "W A S D tilt", u: "Took back", n: "Merge equal" };
    for (const [key, words] of Object.entries({ ...says, ...others })) {
      terminal.type(key);
      await terminal.shows(key in says ? new RegExp(`(Tilted|moves) ${words}`) : words);
      if (key === "u") expect(boardOn(terminal.screen())).not.toEqual(opening);
    }
    expect(boardOn(terminal.screen())).toEqual(opening);
    terminal.type("q");
    await terminal.isRestored(0);
  });

  it("takes the same keys on a Cyrillic or Greek layout, and keeps a best score that was passed", async () => {
    const terminal = await open([CLI, "play", "--seed", "a"]);
    for (const [key, side] of Object.entries({ ф: "left", Ы: "down", в: "right", ц: "up", α: "left", і: "down" })) {
      terminal.type("-l", key);
      await terminal.shows(new RegExp(`(Tilted|moves) ${side}`));
    }
    const score = /Score ([1-9]\d*)/.exec(terminal.screen())[1];
    terminal.type("-l", "т");
    await terminal.shows(new RegExp(`Score 0 +Best ${score}\\b`));
    terminal.type("-l", "й");
    await terminal.isRestored(0);
  });

  it("finishes a move during which emptySpaceExists throws", async () => {
    const model = startingWith("emptySpaceExists", 'throw new Error("no");');
    const terminal = await open(playing(model), { env: ["NO_COLOR=1"] });
    const tiles = () => boardOn(terminal.screen()).join(" ").match(/\d+/g);
    const sum = () => tiles().reduce((total, value) => total + Number(value), 0);
    const before = sum();
    terminal.type("d");
    await terminal.shows(/Tilted right.*emptySpaceExists crashed at src\/model.ts:\d+: no/s);
    expect([2, 4]).toContain(sum() - before);
  });

  it("autoplays to the end, sets the best score, and is restored after Ctrl-C", async () => {
    const terminal = await open([CLI, "play", "--size", "2"]);
    expect(terminal.screen("-e")).toContain("48;5;");
    terminal.type("p");
    await terminal.shows(/Score (\d+) +Best \1\b.*Game over/s);
    terminal.type("C-c");
    await terminal.isRestored(130);
  });

  it("fits the largest board, and draws again when the window changes", async () => {
    const terminal = await open([CLI, "play", "--size", "8"]);
    expect(terminal.screen().match(/·/g)).toHaveLength(62);
    expect(terminal.screen()).not.toContain("▄");
    tmux("resize-window", "-t", terminal.name, "-x", "80", "-y", "40");
    await terminal.shows("▄");
    tmux("resize-window", "-t", terminal.name, "-x", "50", "-y", "20");
    await terminal.shows(/Score 0.*\+-{42}\+.*Q quit/s);
  });

  it.each([
    ["SIGTERM", 143],
    ["SIGHUP", 129],
    ["SIGINT", 130],
    ["SIGQUIT", 131],
  ])("is restored after %s", async (signal, code) => {
    const terminal = await open(playing(REFERENCE));
    process.kill(terminal.pid(), signal);
    await terminal.isRestored(code);
  });

  it("is restored after a fault in the game itself, which stays on the screen", async () => {
    const args = playing(REFERENCE);
    const words = join(args[0], "..", "..", "src", "game", "words.ts");
    writeFileSync(
      words,
      edited('case "hint":', 'case "hint": throw new Error("broken");', readFileSync(words, "utf8")),
    );
    const terminal = await open(args);
    terminal.type("h");
    await terminal.isRestored(1);
    expect(terminal.screen()).toContain("Error: broken");
  });

  it("shows what a move prints as plain text, and nothing of a hint's", async () => {
    const terminal = await open(playing(startingWith("tilt", 'console.error("\\x1b[?1049lgoing", side);')));
    terminal.type("h", "a");
    await terminal.shows(/Your code printed:\n +going WEST\n\s*$/);
    expect(terminal.modes()).toBe("1 0 0");
  });

  describe("with an endless loop", () => {
    const LOOPS = startingWith(
      "tilt",
      'if (side === Side.WEST && this.score === 0 && this.board.toRows().flat().filter(Boolean).length === 2) { console.log("pid", process.pid); for (;;); }',
    );

    async function looping() {
      const terminal = await open(playing(LOOPS));
      terminal.type("a");
      await terminal.shows(/pid \d+/);
      const worker = Number(/pid (\d+)/.exec(terminal.screen())[1]);
      return { terminal, workerEnds: () => expect.poll(() => isRunning(worker), PATIENTLY).toBe(false) };
    }

    it("names the task, and plays on", async () => {
      const { terminal, workerEnds } = await looping();
      await terminal.shows("tilt(Side.WEST) did not finish");
      await workerEnds();
      terminal.type("d");
      await terminal.shows("Tilted right");
    });

    it("still obeys Ctrl-C, and leaves nothing running", async () => {
      const { terminal, workerEnds } = await looping();
      terminal.type("C-c");
      await terminal.isRestored(130);
      await workerEnds();
    });

    it("leaves nothing running when the window is closed", async () => {
      const { terminal, workerEnds } = await looping();
      tmux("kill-session", "-t", terminal.name);
      await workerEnds();
      await expect.poll(() => isRunning(terminal.pid()), PATIENTLY).toBe(false);
    });
  });
});
