// Puts the game together for the terminal: one model, one view and the controller.

import { constants } from "node:os";
import { emitKeypressEvents, type Key } from "node:readline";
import { Controller } from "../controller.js";
import { Game } from "../game.js";
import type { Rules } from "../rules/rules.js";
import { say } from "../say.js";
import type { Settings } from "../state.js";
import type { Program } from "../tasks/messages.js";
import { WorkerTasks } from "../tasks/worker-tasks.js";
import { keyFor } from "./keys.js";
import { FullScreen, Transcript } from "./screen.js";
import { inProcess } from "./start-worker.js";
import { TerminalView } from "./view.js";

const AUTOPLAY_PAUSE = 50;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGUSR2", "SIGALRM"] as const;

/** Plays until the player quits, and then ends the program. */
export function play(program: Program, settings: Settings, rules?: Rules): void {
  const isLive = process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== "dumb";
  const screen = isLive ? new FullScreen() : new Transcript();
  const view = new TerminalView(screen);
  const startWorker = inProcess((text) => (isLive ? view.addPrinted(text) : process.stderr.write(text)));
  const tasks = new WorkerTasks(program, startWorker);
  const game = new Game(tasks, settings, rules);
  const controller = new Controller(game, isLive ? AUTOPLAY_PAUSE : 0);

  beforeExit(() => {
    tasks.stop();
    screen.close();
    console.log(say("goodbye", { score: game.state.position.score, best: game.state.best }));
  });
  game.addView(view);
  process.stdout.on("resize", () => view.draw());

  const ready = game.warmUp();
  let done = ready;
  const quitWhenDone = () => done.then(() => process.stdout.write("", () => process.exit()));
  emitKeypressEvents(process.stdin);
  process.stdin.on("end", isLive ? () => process.exit() : quitWhenDone);
  process.stdin.on("keypress", (text = "", { name = keyFor(text), ctrl, meta }: Key) => {
    if (ctrl && name === "c") exitFor("SIGINT");
    else if (name === "q" || (ctrl && name === "d")) quit();
    else if (isLive || !["enter", "return", "space"].includes(name)) press(ctrl || meta ? "" : name);
  });

  function press(key: string): void {
    view.clearPrinted();
    done = ready.then(() => controller.press(key));
  }

  function quit(): void {
    if (process.stdin.isTTY) process.exit();
    // Keys from a pipe arrive all at once, and those before the Q still have to be played.
    process.stdin.removeAllListeners("keypress");
    quitWhenDone();
  }
}

/** Runs `tidy` however the program ends: when the player quits, at an error, or at a signal. */
function beforeExit(tidy: () => void): void {
  process.on("exit", tidy);
  for (const signal of SIGNALS) process.on(signal, exitFor);
  // The window was closed, or the reader of a pipe has left.
  process.stdout.on("error", () => process.exit());
  process.stdin.on("error", () => process.exit());
}

/** By custom, the exit code after a signal is 128 plus its number. */
function exitFor(signal: NodeJS.Signals): void {
  process.exit(128 + constants.signals[signal]);
}
