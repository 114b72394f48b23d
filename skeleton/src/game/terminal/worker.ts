// Where the process that runs your code starts.
import { replyTo } from "../tasks/answering.js";
import type { Question } from "../tasks/messages.js";

// The game shows what goes to standard output. Standard error is where Node's own last words go, so it is not read.
globalThis.console = new console.Console(process.stdout);
process.on("message", async (question: Question) => process.send?.(await replyTo(question)));
process.on("disconnect", () => process.exit());
