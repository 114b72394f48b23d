import type { Result } from "../contracts/result.js";
import { renderClassroom50 } from "./classroom50.js";
import type { FORMATS } from "./format-names.js";
import { renderGithub } from "./github.js";
import { renderGradescope } from "./gradescope.js";
import { renderJson } from "./json.js";
import { renderJunit } from "./junit.js";
import type { RenderOptions } from "./render-options.js";
import { renderText, type TextOptions } from "./text.js";
import { forReader } from "./translate.js";

export type Format = (typeof FORMATS)[number];

const RENDERERS: Record<Exclude<Format, "json">, (result: Result, options: TextOptions & RenderOptions) => string> = {
  text: renderText,
  junit: renderJunit,
  github: renderGithub,
  gradescope: renderGradescope,
  classroom50: renderClassroom50,
};

export function renderAs(format: Format, result: Result, options: TextOptions & RenderOptions = {}): string {
  // The stored result is the same in every language.
  if (format === "json") return renderJson(result);
  return forReader(result, options, (shown) => RENDERERS[format](shown, options));
}
