// The worker that reads TypeScript submissions, beside the one that runs them.
import { writeAtomically } from "../../../common/files.js";
import { serve } from "../../serve.js";
import { CODE_CACHE, script } from "./compiler.js";
import { inspect, screen } from "./inspect.js";

/** For the build: after a real check, V8 has compiled all that the next one will need. */
export function saveCodeCache(sample: string): void {
  inspect([{ path: "sample.ts", text: sample }], { driver: "", entry: "sample.ts", given: [], subjects: [] });
  writeAtomically(CODE_CACHE, script.createCachedData());
}

serve((request) => {
  if (request.type === "run") throw new Error("the type check was asked to run code");
  return request.type === "load" ? inspect(request.files, request.setup) : screen(request.files, request.setup);
});
