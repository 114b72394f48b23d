// Where the web worker that runs your code starts. What your code prints is in the browser's console.
import { replyTo } from "../tasks/answering.js";
import type { Question } from "../tasks/messages.js";

// A browser has no `process`. The grader lets your code use these parts of it, so the game does too.
const stream = { write: (text: string) => console.log(text) };
Object.assign(globalThis, { process: { env: {}, argv: [], stdout: stream, stderr: stream } });

addEventListener("message", async ({ data }: MessageEvent<Question>) => postMessage(await replyTo(data)));
