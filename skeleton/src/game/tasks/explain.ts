// Puts into words why a question got no answer.
import type { Question, Reply } from "./messages.js";
import { seeTests } from "./tasks.js";

const LONGEST_MESSAGE = 200;
/** These questions are about boards other than the one on the screen. */
const OCCASIONS: Partial<Record<Question["kind"], string>> = {
  "warm-up": ", on a practice board",
  "best-side": ", while the game looked ahead",
};

export function explain(
  question: Question,
  reply: Exclude<Reply, { kind: "answered" }>,
  places: Record<number, string>,
): string {
  const { task } = question;
  const advice = task === "src/model.ts" ? "Look at the code outside your functions." : seeTests(task);
  const who = question.kind === "tilt" ? `tilt(Side.${question.side})` : task;

  switch (reply.kind) {
    case "refused":
      return reply.message;
    case "too-slow":
      return `${who} did not finish, and was stopped. Is there an endless loop? ${advice}`;
    case "ended":
      return `${who} ended the program, or used up all its memory. ${advice}`;
    case "threw": {
      const place = placeOf(reply.stack, places);
      if (reply.message.startsWith("TODO"))
        return `${task} is not finished yet. See the TODO in ${place ?? "src/model.ts"}.`;
      const where = `${place ? ` at ${place}` : ""}${OCCASIONS[question.kind] ?? ""}`;
      return `${who} crashed${where}: ${asSentence(reply.message)} ${advice}`;
    }
  }
}

/** The innermost call that is in your code. Each line of a stack ends with a line and a column of the program. */
function placeOf(stack: string, places: Record<number, string>): string | undefined {
  const calls = stack.split("\n").filter((call) => !call.includes("node:"));
  return calls.map((call) => places[Number(/:(\d+):\d+\)?$/.exec(call)?.[1])]).find(Boolean);
}

function asSentence(message: string): string {
  const line = message.replace(/\s+/g, " ").trim();
  if (line.length > LONGEST_MESSAGE) return `${line.slice(0, LONGEST_MESSAGE)}...`;
  return /[.!?]$/.test(line) ? line : `${line}.`;
}
