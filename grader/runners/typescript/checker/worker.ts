// The worker that reads TypeScript submissions, beside the one that runs them.
import { serve } from "../../serve.js";
import { withinMemory } from "./compiler.js";
import { inspect, screen } from "./inspect.js";

serve((request) => {
  if (request.type === "run") throw new Error("the type check was asked to run code");
  const files = request.files.map(({ path, text }) => ({ path: wellFormed(path), text: wellFormed(text) }));
  if (request.type === "load") return withinMemory(inspect(files, request.setup));
  return withinMemory(screen(files, request.setup));
});

/** The compiler ends when it is sent half of a surrogate pair, as a file in UTF-16 can hold. */
function wellFormed(text: string): string {
  return Buffer.from(text).toString();
}
