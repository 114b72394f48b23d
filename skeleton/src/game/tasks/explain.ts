// Puts into words why a question got no answer.
import { type Code, inTurn, say } from "../say.js";
import type { Failure, Question } from "./messages.js";
import { seeTests, TASK_NAMES, type TaskName } from "./tasks.js";

const LONGEST_MESSAGE = 200;
/** How each call in a stack ends: with its place in the program. */
const LINE_AND_COLUMN = /:(\d+):\d+\)?$/;
/** These questions are about boards other than the one on the screen. */
const CRASHES: Partial<Record<Question["kind"], Code>> = {
  practise: "crashed-in-practice",
  "best-side": "crashed-looking-ahead",
};

export function explain(question: Question, reply: Failure, places: Record<number, string>): string {
  // One task may call another, and the fault is then in the one that was running.
  const task = taskThatThrew(reply, places) ?? question.task;
  const advice = task === "src/model.ts" ? say("look-outside") : seeTests(task);
  const who = task === "tilt" && question.kind === "tilt" ? `tilt(Side.${question.side})` : task;

  switch (reply.kind) {
    case "refused":
      return reply.message;
    case "too-slow":
    case "ended":
      return inTurn(say(reply.kind, { who }), advice);
    case "threw": {
      const place = placeOf(reply.stack, places);
      if (reply.message.startsWith("TODO")) return say("not-finished", { task, place: place ?? "src/model.ts" });
      const crash = place ? say("crash-at", { who, place }) : say("crash", { who });
      return inTurn(say(CRASHES[question.kind] ?? "crashed", { crash, message: asSentence(reply.message) }), advice);
    }
  }
}

/** The innermost task in the stack of an error. Browsers write a call as `at Model.tilt (...)` or as `tilt@...`. */
export function taskThatThrew(reply: Failure, places: Record<number, string>): TaskName | undefined {
  if (reply.kind !== "threw") return undefined;
  const yours = callsIn(reply.stack).filter((call) => placeOf(call, places));
  const names = yours.map((call) => /(\w+)(?: \(|@)/.exec(call)?.[1]);
  return names.map((name) => TASK_NAMES.find((task) => task === name)).find(Boolean);
}

/** The innermost call that is in your code. */
function placeOf(stack: string, places: Record<number, string>): string | undefined {
  return callsIn(stack)
    .map((call) => places[Number(LINE_AND_COLUMN.exec(call)?.[1])])
    .find(Boolean);
}

function callsIn(stack: string): string[] {
  return stack.split("\n").filter((call) => LINE_AND_COLUMN.test(call) && !call.includes("node:"));
}

function asSentence(message: string): string {
  const line = message.replace(/\s+/g, " ").trim();
  if (line.length > LONGEST_MESSAGE) return `${line.slice(0, LONGEST_MESSAGE)}...`;
  return /[.!?。！？]$/.test(line) ? line : `${line}.`;
}
