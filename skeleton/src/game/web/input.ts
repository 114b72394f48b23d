// Turns keys, buttons and swipes into the controller's keys.
import { byId } from "./page.js";

type Press = (key: string) => void;

/** Keys that the browser or a screen reader needs. */
const NOT_FOR_THE_GAME = /^(Tab|Shift|Control|Alt.*|Meta|.*Lock|Insert|Home|End|Page.*|F\d+|Audio.*|Media.*)$/;
const SHORTEST_SWIPE = 24;

export function listen(press: Press): void {
  addEventListener("keydown", (event) => onKey(event, press));
  for (const button of document.querySelectorAll("button")) button.addEventListener("click", () => press(button.value));
  listenForSwipes(byId("board"), press);
}

function onKey(event: KeyboardEvent, press: Press): void {
  const { key, ctrlKey, metaKey, altKey, target } = event;
  const pressesButton = target instanceof HTMLButtonElement && (key === "Enter" || key === " ");
  if (ctrlKey || metaKey || altKey || pressesButton || NOT_FOR_THE_GAME.test(key)) return;
  // Or else the arrow keys would scroll the page.
  event.preventDefault();
  press(keyOf(event));
}

/** A Latin letter counts as itself. On any other layout, and under an input method, a key counts by where it is. */
function keyOf({ key, code }: KeyboardEvent): string {
  const byPlace = /^Key([A-Z])$/.exec(code)?.[1];
  return byPlace && !/^[a-z]$/i.test(key) ? byPlace : key.replace(/^Arrow/, "");
}

function listenForSwipes(board: HTMLElement, press: Press): void {
  let start: PointerEvent | undefined;
  board.addEventListener("pointerdown", (event) => {
    start = event.isPrimary && event.button === 0 ? event : undefined;
    // The swipe counts even if it ends outside the board.
    board.setPointerCapture(event.pointerId);
  });
  board.addEventListener("pointerup", (end) => {
    if (start?.pointerId !== end.pointerId) return;
    const [right, down] = [end.clientX - start.clientX, end.clientY - start.clientY];
    start = undefined;
    if (Math.hypot(right, down) < SHORTEST_SWIPE) return;
    if (Math.abs(right) > Math.abs(down)) press(right > 0 ? "right" : "left");
    else press(down > 0 ? "down" : "up");
  });
}
