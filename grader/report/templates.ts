import type Handlebars from "handlebars";
import runtime from "handlebars/runtime.js";
import { loadBuilt } from "../common/built.js";
import { sentence } from "../messages/index.js";

const { template, escapeExpression, SafeString } = runtime as unknown as typeof Handlebars;

let templates: Record<string, HandlebarsTemplateDelegate> | undefined;

const helpers = {
  /** `{{say "code" name=value}}` */
  say: (code: string, { hash }: Handlebars.HelperOptions) => sentence({ code, values: hash }),
  /** As `say`, with each value set as code. */
  sayWithCode(code: string, { hash }: Handlebars.HelperOptions) {
    const slots = Object.fromEntries(Object.keys(hash).map((name) => [name, `\0${name}\0`]));
    const html = escapeExpression(sentence({ code, values: slots }));
    return new SafeString(html.replace(/\0(\w+)\0/g, (_, name) => `<code>${escapeExpression(hash[name])}</code>`));
  },
  /** `{{part presenter "drawing" view}}` is that template of a presenter, or nothing if it has none. */
  part: (presenter: string, name: string, view: object) =>
    new SafeString(templates?.[`${presenter}/${name}`] ? fillTemplate(`${presenter}/${name}`, view) : ""),
};

/** Fills `templates/<name>.hbs`. Every file of that folder is a partial: `{{> head}}`, or `{{> style.css}}` as it is. */
export function fillTemplate(name: string, view: object): string {
  const partials = loadTemplates();
  return partials[name](view, { partials, helpers });
}

function loadTemplates(): Record<string, HandlebarsTemplateDelegate> {
  templates ??= Object.fromEntries(
    Object.entries(loadBuilt<Record<string, TemplateSpecification | string>>("templates.cjs")).map(
      ([key, compiled]) => [key, typeof compiled === "string" ? () => compiled : template(compiled)],
    ),
  );
  return templates;
}
