// Runs inside the worker, beside your code, and answers the game's questions.
import { isCode, say } from "../say.js";
import { DirectTasks } from "./direct-tasks.js";
import type { Question, Reply } from "./messages.js";
import { TaskError } from "./tasks.js";

let tasks = new DirectTasks({});

export async function replyTo(question: Question): Promise<Reply> {
  try {
    return { kind: "answered", answer: await answer(question) };
  } catch (error) {
    if (error instanceof TaskError) return { kind: "refused", message: error.message };
    if (error instanceof Error) return { kind: "threw", message: messageOf(error), stack: error.stack ?? "" };
    return { kind: "threw", message: typeof error === "object" ? say("threw-object") : String(error), stack: "" };
  }
}

/** The board's own errors have a code, and so can be said in the player's language. */
function messageOf(error: Error & { code?: unknown; values?: Record<string, unknown> }): string {
  const code = `board.${String(error.code)}`;
  return isCode(code) && error.values ? say(code, error.values) : String(error.message);
}

async function answer(question: Question): Promise<unknown> {
  switch (question.kind) {
    case "load":
      // Imported here and not at the top, so that an error outside your functions is caught like any other.
      tasks = new DirectTasks(await import("../../model.js"));
      return undefined;
    case "ask":
      return tasks.ask(question.task, question.rows);
    case "tilt":
      return tasks.tilt(question.rows, question.score, question.side);
    case "practise":
      return quietly(() => tasks.practise(question.drill, question.practice));
    case "best-side":
      return quietly(() => tasks.bestSide(question.rows, question.chanceOfFour));
  }
}

/** What your code prints about boards that are not on the screen would only confuse. */
async function quietly<Answer>(work: () => Promise<Answer>): Promise<Answer> {
  const loud = console;
  globalThis.console = new Proxy(loud, { get: () => () => undefined });
  try {
    return await work();
  } finally {
    globalThis.console = loud;
  }
}
