// Puts the game together for the browser: one model, three views and the controller.
import { Controller } from "../controller.js";
import { Game } from "../game.js";
import type { Rules } from "../rules/rules.js";
import type { Settings } from "../state.js";
import type { Program } from "../tasks/messages.js";
import { WorkerTasks } from "../tasks/worker-tasks.js";
import { BoardView } from "./board-view.js";
import { listen } from "./input.js";
import { Memory } from "./memory.js";
import { reloadOnSave } from "./reload.js";
import { inWebWorker } from "./start-worker.js";
import { TextView } from "./text-view.js";

/** The server puts this in front of the script. */
declare const SETUP: { program: Program; settings: Settings; rules?: Rules; version: string };

const AUTOPLAY_PAUSE = 160;

const { program, settings, rules, version } = SETUP;
const memory = new Memory(settings);
const earlier = memory.readGame();
const game = new Game(new WorkerTasks(program, inWebWorker), settings, rules);
const controller = new Controller(game, AUTOPLAY_PAUSE);

if (earlier) game.resume(earlier);
memory.followBest((best) => game.offerBest(best));
const ready = game.warmUp();
game.addView(new BoardView(settings.size));
game.addView(new TextView());
// A view need not draw anything.
game.addView({ show: ({ best }) => memory.keepBest(best) });

listen((key) => ready.then(() => controller.press(key)));
addEventListener("pagehide", () => memory.keepGame(game.positions));
// A phone may close a page that is out of sight without telling it.
document.addEventListener("visibilitychange", () => memory.keepGame(game.positions));
reloadOnSave(version);
