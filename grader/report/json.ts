import type { ClassResults, Result } from "../common/result.js";
import { toJson } from "../common/schema.js";

export function renderJson(result: Result): string {
  return toJson("result", result);
}

export function renderClassJson(results: ClassResults): string {
  return toJson("results", results);
}
