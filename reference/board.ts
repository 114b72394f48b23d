export { Board } from "../skeleton/src/board.js";
