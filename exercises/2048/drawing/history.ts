// Tells what came before the call that went wrong.
import type { Message } from "../../../grader/messages/message.js";
import type { CaseEvent, SideName } from "../cases/case.js";
import type { Failure } from "../cases/failure.js";
import { range } from "../cases/geometry.js";
import { countCalls } from "../cases/history.js";
import { coded, say } from "../messages/index.js";
import { callText, hasPlainArray } from "../terms/terms.js";

/** Of a longer game, only the length and the last events are told. The test to paste has all of it. */
const MAX_CALLS_TOLD = 8;

/** One sentence for each step, or none if the call stands alone. */
export function describeHistory(task: string, failure: Failure): string[] {
  const { sides, events } = failure;
  const earlier = countCalls(failure) - 1;
  if (failure.arguments)
    return range(earlier).map((call) => say("2048.history.called", { call: callText(task, failure, call) }));
  if (hasPlainArray(failure.term)) return describeArrayHistory(failure);
  const last = events?.[earlier].map(describeEvent) ?? [];
  if (earlier > MAX_CALLS_TOLD)
    return [say(`2048.history.${events ? "long-game" : "many-tilts"}`, { earlier }), ...last];
  if (events === undefined) {
    if (earlier === 0) return [];
    const inTurn = sides
      .slice(0, -1)
      .map(nameOf)
      .reduce((first, next) => coded("2048.history.then", { first, next }));
    return [say("2048.history.tilts", { sides: inTurn })];
  }
  const tilted = events.flat().some(isOtherModel) ? "2048.history.first-model-tilted" : "2048.history.tilted";
  const callAt = (call: number): string =>
    sides.length > 0
      ? say(tilted, { side: nameOf(sides[call]) })
      : say(call === 0 ? "2048.history.asked" : "2048.history.asked-again", { task });
  return [...events.slice(0, -1).flatMap((list, call) => [...list.map(describeEvent), callAt(call)]), ...last];
}

/** There is no model to speak of, and a cell is `board[r][c]`. */
function describeArrayHistory({ board, sides, events }: Failure): string[] {
  const earlier = sides.length - 1;
  const before = (call: number): string[] =>
    (events?.[call] ?? []).flatMap((event) => {
      if (isOtherModel(event)) return say("2048.history.second-array", { side: nameOf(event.side) });
      if (event.kind !== "add") return [];
      return say("2048.history.add-to-array", {
        value: event.value,
        r: board.length - 1 - event.cell[1],
        c: event.cell[0],
      });
    });
  const told =
    earlier > MAX_CALLS_TOLD
      ? [say("2048.history.array-tilted-often", { earlier })]
      : range(earlier).flatMap((call) => [
          ...before(call),
          say("2048.history.array-tilted", { side: nameOf(sides[call]) }),
        ]);
  return [...told, ...before(earlier)];
}

/** A side as a word of a sentence. */
export function nameOf(side: SideName): Message {
  return coded(`2048.side.${side}`);
}

export function isOtherModel(event: CaseEvent): event is Extract<CaseEvent, { kind: "other-model" }> {
  return event.kind === "other-model";
}

function describeEvent(event: CaseEvent): string {
  if (event.kind === "add") return say("2048.history.add", { value: event.value, cell: event.cell.join(", ") });
  if (event.kind === "move") return say("2048.history.move", { from: event.from.join(", "), to: event.to.join(", ") });
  return say("2048.history.second-model", { side: nameOf(event.side) });
}
