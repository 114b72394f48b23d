// A view that draws the tiles. It only says where each is and where it came from: motion.css does the moving.
import type { Cell, GameState, Happening, Rows, View } from "../state.js";
import { byId, element } from "./page.js";

export class BoardView implements View {
  private readonly board = byId("board");
  private drawn?: Rows;

  constructor(size: number) {
    this.board.style.setProperty("--size", String(size));
    byId("cells").replaceChildren(...Array.from({ length: size * size }, () => element("div")));
  }

  show({ position: { rows, status }, happening, winningTile }: GameState): void {
    this.board.dataset.status = status;
    this.board.dataset.hint = happening.kind === "hint" ? happening.side : "";
    // New elements would start their animations all over again.
    if (rows === this.drawn) return;
    this.drawn = rows;
    const tiles = rows.flatMap((values, y) => values.flatMap((value, x) => tilesIn({ x, y }, value, happening)));
    for (const each of tiles) each.classList.toggle("winning", each.dataset.value === String(winningTile));
    byId("tiles").replaceChildren(...tiles);
  }
}

/** The tile in a cell. After a merge, the two that made it slide in as well, and then vanish. */
function tilesIn(cell: Cell, value: number, happening: Happening): HTMLElement[] {
  if (value === 0) return [];
  if (happening.kind !== "moved") return [tile(happening.kind === "started" ? "tile new" : "tile", value, cell)];
  if (isSame(cell, happening.newTile)) return [tile("tile new", value, cell)];

  const arrivals = happening.slides.filter(({ to }) => isSame(cell, to));
  if (arrivals.length < 2) return [tile("tile", value, cell, arrivals[0]?.from)];
  return [...arrivals.map((slide) => tile("ghost", slide.value, cell, slide.from)), tile("tile merged", value, cell)];
}

function tile(className: string, value: number, at: Cell, from = at): HTMLElement {
  const made = element("div", isSame(at, from) ? className : `${className} sliding`, String(value));
  made.dataset.value = String(value);
  const numbers = { x: at.x, y: at.y, "from-x": from.x, "from-y": from.y, digits: String(value).length };
  for (const [name, number] of Object.entries(numbers)) made.style.setProperty(`--${name}`, String(number));
  return made;
}

function isSame(cell: Cell, other?: Cell): boolean {
  return cell.x === other?.x && cell.y === other.y;
}
