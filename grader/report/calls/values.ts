// Writes values and calls as code, for a student to read.
import { type Call, descriptionOf, type Json, NEW, variableOf } from "../../calls/case.js";
import { plainLine } from "../../common/text.js";
import { translated } from "../../messages/index.js";

/** The way from a value to a part of it: indexes of lists and texts, and names of fields. */
export type Path = (number | string)[];

/** A value as code, in three parts, of which the middle one is pointed at. */
export type Marked = [before: string, marked: string, after: string];

/** What could not be seen, or could not be told from a space. */
const INVISIBLE = /[^ \P{Z}]|\p{C}/gu;

export function codeOf(value: Json): string {
  const description = descriptionOf(value);
  if (description !== undefined) return shownValue(description);
  if (typeof value === "string") return `"${escaped(value)}"`;
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return `[${value.map(codeOf).join(", ")}]`;
  const fields = Object.entries(value).map(([name, item]) => `${nameOf(name)}: ${codeOf(item)}`);
  return fields.length === 0 ? "{}" : `{ ${fields.join(", ")} }`;
}

/** What a runner says of a value that it cannot send, such as "a promise", in the reader's language. */
export function shownValue(description: string): string {
  return plainLine(translated(`value.${description.toLowerCase().replace(/\W+/g, "-")}`, description));
}

/** Points at the part of a value that `path` leads to. Where it has no such part, at the end of what should hold it. */
export function markedCode(value: Json, [step, ...rest]: Path): Marked {
  if (step === undefined) return ["", codeOf(value), ""];
  if (typeof value === "string") {
    const characters = [...value].map(escaped);
    const [before, after] = [characters.slice(0, Number(step)), [...characters.slice(Number(step)), '"']];
    return [`"${before.join("")}`, after[0], after.slice(1).join("")];
  }
  const isList = Array.isArray(value);
  const items = Object.entries(value ?? {}).map(([name, item]) => ({
    name,
    item,
    label: isList ? "" : `${nameOf(name)}: `,
  }));
  const at = items.findIndex(({ name }) => name === String(step));
  if (at === -1) {
    const whole = codeOf(value);
    return [whole.slice(0, -1), whole.slice(-1), ""];
  }
  const written = items.map(({ label, item }) => label + codeOf(item));
  const [before, marked, after] = markedCode(items[at].item, rest);
  return [
    (isList ? "[" : "{ ") + [...written.slice(0, at), items[at].label + before].join(", "),
    marked,
    [after, ...written.slice(at + 1)].join(", ") + (isList ? "]" : " }"),
  ];
}

/** Such as `[2].name`. */
export function pathCode(path: Path): string {
  const stepCode = (step: number | string): string =>
    typeof step === "string" && nameOf(step) === step ? `.${step}` : `[${codeOf(step)}]`;
  return path.map(stepCode).join("");
}

/** Such as `encode("aab")`, `new Stack()` or `myStack.push(1)`. */
export function callCode(subject: string, call: Call, args = call.args.map(codeOf)): string {
  const { method } = call;
  const target = method === "" ? subject : method === NEW ? `new ${subject}` : `${variableOf(subject, call)}.${method}`;
  return `${plainLine(target)}(${args.join(", ")})`;
}

function nameOf(name: string): string {
  return /^[A-Za-z_$][\w$]*$/.test(name) ? name : codeOf(name);
}

function escaped(text: string): string {
  return JSON.stringify(text)
    .slice(1, -1)
    .replace(INVISIBLE, (found) => {
      const hex = (found.codePointAt(0) ?? 0).toString(16).padStart(4, "0");
      return hex.length > 4 ? `\\u{${hex}}` : `\\u${hex}`;
    });
}
