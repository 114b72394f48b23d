import type Handlebars from "handlebars";
import runtime from "handlebars/runtime.js";
import { loadBuilt } from "../common/package.js";

let templates: Record<string, HandlebarsTemplateDelegate> | undefined;

/** Fills `templates/<name>.hbs`. Every file of that folder is a partial: `{{> board}}`, or `{{> style.css}}` as it is. */
export function fillTemplate(name: string, view: object): string {
  templates ??= Object.fromEntries(
    Object.entries(loadBuilt<Record<string, TemplateSpecification | string>>("templates.cjs")).map(
      ([key, compiled]) => [
        key,
        typeof compiled === "string" ? () => compiled : (runtime as unknown as typeof Handlebars).template(compiled),
      ],
    ),
  );
  return templates[name](view, { partials: templates });
}
