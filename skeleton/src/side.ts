/** A side of the board. North is the top, east the right, south the bottom and west the left. */
export enum Side {
  NORTH = "NORTH",
  EAST = "EAST",
  SOUTH = "SOUTH",
  WEST = "WEST",
}
