// `npm run play:web`: the game in the browser, with your code.
import { launch } from "./play/launch.js";
import { playInBrowser } from "./play/server.js";

await launch("play:web", playInBrowser);
