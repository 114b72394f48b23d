import type { ClassResults, Result } from "../contracts/result.js";
import { toJson } from "../files/schema.js";

/** A CI log obeys `##[command]` anywhere in a line. With one `#` escaped it does not, and the value is the same. */
export function renderJson(result: Result): string {
  return toJson("result", result).replace(/##(?=(vso)?\[)/g, "#\\u0023");
}

export function renderClassJson(results: ClassResults): string {
  return toJson("results", results);
}
