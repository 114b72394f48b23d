// Tells what came before the call that went wrong.

import type { CaseEvent } from "../../exercises/2048/cases/case.js";
import type { Failure } from "../../exercises/2048/cases/failure.js";
import { countCalls } from "../../exercises/2048/cases/history.js";

/** Of a longer game, only the length and the last events are told. The test to paste has all of it. */
const MAX_CALLS_TOLD = 8;

/** One sentence for each step, or none if the call stands alone. */
export function describeHistory(task: string, failure: Failure): string[] {
  const { sides, events } = failure;
  const earlier = countCalls(failure) - 1;
  const last = events?.[earlier].map(describeEvent) ?? [];
  if (earlier > MAX_CALLS_TOLD) {
    return [`The model is first tilted ${earlier} times${events ? ", with tiles added as in a game" : ""}.`, ...last];
  }
  if (events === undefined) {
    return earlier > 0 ? [`The model is first tilted ${sides.slice(0, -1).join(", then ").toLowerCase()}.`] : [];
  }
  const callAt = (call: number): string =>
    sides.length > 0
      ? `${events.flat().some(isOtherModel) ? "The first" : "The"} model is tilted ${sides[call].toLowerCase()}.`
      : `${task} is ${call === 0 ? "first asked about the board at the start" : "asked again"}.`;
  return [...events.slice(0, -1).flatMap((list, call) => [...list.map(describeEvent), callAt(call)]), ...last];
}

export function isOtherModel(event: CaseEvent): event is Extract<CaseEvent, { kind: "other-model" }> {
  return event.kind === "other-model";
}

function describeEvent(event: CaseEvent): string {
  if (event.kind === "add") return `A tile of ${event.value} is put in (${event.cell.join(", ")}).`;
  if (event.kind === "move") return `The tile in (${event.from.join(", ")}) is moved to (${event.to.join(", ")}).`;
  return `A second model is made, on a board of its own, and tilted ${event.side.toLowerCase()}.`;
}
