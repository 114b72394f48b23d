export { Tile } from "../skeleton/src/tile.js";
