// A view that says everything in words: the scores, what has happened and, for screen readers, the board.
import { say } from "../say.js";
import type { GameState, Rows, View } from "../state.js";
import { describe, describeNewTile } from "../words.js";
import { byId, element } from "./page.js";

export class TextView implements View {
  show(state: GameState): void {
    const { rows, score, status } = state.position;
    setText("score", String(score));
    setText("best", String(state.best));
    setText("ending", { playing: "", won: say("page.won"), lost: say("page.lost") }[status]);
    setText("problem", state.problem ?? state.warning ?? "");
    byId("table").replaceChildren(...tableRows(rows));
    byId("undo").setAttribute("aria-disabled", String(!state.canUndo));
    byId("autoplay").setAttribute("aria-pressed", String(state.autoplay));
    announce(state);
  }
}

/** A screen reader speaks whatever is put into the message, even if it is the same as before. */
function announce(state: GameState): void {
  const message = byId("message");
  const words = describe(state);
  if (state.autoplay && message.textContent?.trim() === words) return;
  message.replaceChildren(words, element("span", "spoken", ` ${describeNewTile(state)}`));
}

function setText(id: string, text: string): void {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

function tableRows(rows: Rows): HTMLElement[] {
  return rows.map((values) => {
    const row = element("tr");
    row.append(...values.map((value) => element("td", "", String(value || say("page.empty")))));
    return row;
  });
}
