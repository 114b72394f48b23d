export { Side } from "../skeleton/src/side.js";
