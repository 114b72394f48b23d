// Turns each list of moves into a step-through. Without this script the list stands alone.

/** As in case.ts. */
const NOT_A_TILE = 1;

/** @type {Record<string, number | undefined>} */
const STEP_OF_KEY = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** The true cell that is seen as (col, row) from a side. @type {Record<string, (col: number, row: number, last: number) => number[]>} */
const TRUE_CELL = {
  north: (col, row) => [col, row],
  east: (col, row, last) => [row, last - col],
  south: (col, row, last) => [last - col, last - row],
  west: (col, row, last) => [last - row, col],
};

/**
 * Draws a step as it looks from `view`. The step names its cells as the code saw them.
 * @param {HTMLTableElement} table
 * @param {DOMStringMap} step
 * @param {string} view
 */
function draw(table, { board = "", from = "", to = "", side = "north" }, view) {
  const values = board.split(",").map(Number);
  const size = Math.sqrt(values.length);
  const last = size - 1;
  const [source, target] = [from, to].map((cell) => {
    const [col, row] = cell.split(",").map(Number);
    return String(TRUE_CELL[side](col, row, last));
  });
  table.querySelectorAll("td").forEach((td, index) => {
    const cell = TRUE_CELL[view](index % size, last - Math.floor(index / size), last);
    const value = values[(last - cell[1]) * size + cell[0]];
    td.textContent = value === NOT_A_TILE ? "?" : String(value || "");
    td.className = `t${Math.min(11, Math.floor(Math.log2(Math.max(1, value))))}`;
    td.classList.toggle("from", String(cell) === source);
    td.classList.toggle("to", String(cell) === target);
  });
}

/** @param {HTMLElement} replay */
function play(replay) {
  const [player, list] = /** @type {HTMLElement[]} */ ([...replay.children]);
  const [back, next] = player.querySelectorAll("button");
  const [status] = player.getElementsByTagName("output");
  const [board] = player.getElementsByTagName("table");
  const moves = [...list.querySelectorAll("li")];
  // A second board shows what the code sees, if it ever turns the perspective.
  const seen = /** @type {HTMLTableElement} */ (board.cloneNode(true));
  if (moves.some((move) => move.dataset.side !== "north")) board.after(seen);

  let current = 0;
  /** @param {number} step */
  function show(step) {
    current = Math.max(0, Math.min(moves.length, step));
    const move = moves[current - 1];
    const { side = "north", seen: caption = "" } = (move ?? moves[0]).dataset;
    draw(board, (move ?? replay).dataset, "north");
    draw(seen, (move ?? replay).dataset, side);
    seen.createCaption().textContent = caption;
    status.value = (move ?? replay).dataset.status ?? "";
    back.ariaDisabled = String(current === 0);
    next.ariaDisabled = String(current === moves.length);
    for (const item of moves) item.ariaCurrent = item === move ? "step" : null;
    list.scrollTop = move ? move.offsetTop - list.clientHeight / 3 : 0;
  }

  back.addEventListener("click", () => show(current - 1));
  next.addEventListener("click", () => show(current + 1));
  for (const [index, move] of moves.entries()) move.addEventListener("click", () => show(index + 1));
  replay.addEventListener("keydown", (event) => {
    const step = STEP_OF_KEY[event.key];
    if (step === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    show(current + step);
  });
  player.hidden = false;
  replay.classList.add("playing");
  show(0);
}

for (const replay of document.querySelectorAll("div.replay")) play(/** @type {HTMLElement} */ (replay));
