// A message's values are often a student's text, such as the name of a file or what their code threw.
import { plainLine } from "../common/text.js";
import type { Value, Values, Worded } from "./message.js";

type Cleaner = (text: string) => string;

/** The message on one line that is safe to store and show, in whatever language it is later said. */
export function plainMessage({ code, values, message }: Worded, limit: number): Worded {
  const clean: Cleaner = (text) => plainLine(text, limit);
  return { code, values: values && cleanValues(values, clean), message: clean(message) };
}

export function cleanValues(values: Values, clean: Cleaner): Values {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, cleanValue(value, clean)]));
}

function cleanValue(value: Value, clean: Cleaner): Value {
  if (typeof value !== "object") return typeof value === "string" ? clean(value) : value;
  if (Array.isArray(value)) return value.map((item) => cleanValue(item, clean));
  return { code: value.code, ...(value.values && { values: cleanValues(value.values, clean) }) };
}
