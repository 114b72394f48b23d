// `npm run play`: the game in the terminal, with your code.
import { launch } from "./play/launch.js";
import { playInTerminal } from "./play/terminal.js";

await launch("play", playInTerminal);
