// The worker that reads TypeScript submissions, beside the one that runs them.
import { serve } from "../../serve.js";
import { withinMemory } from "./compiler.js";
import { inspect, screen } from "./inspect.js";

serve((request) => {
  if (request.type === "run") throw new Error("the type check was asked to run code");
  if (request.type === "load") return withinMemory(inspect(request.files, request.setup));
  return withinMemory(screen(request.files, request.setup));
});
