import type { Result } from "../common/result.js";
import type { FORMATS } from "./format-names.js";
import { renderJson } from "./json.js";
import { renderText, type TextOptions } from "./text.js";

export type Format = (typeof FORMATS)[number];

const RENDERERS: Record<Format, (result: Result, options: TextOptions) => string> = {
  text: renderText,
  json: renderJson,
};

export function renderAs(format: Format, result: Result, options: TextOptions = {}): string {
  return RENDERERS[format](result, options);
}
