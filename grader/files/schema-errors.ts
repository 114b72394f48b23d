import type { ErrorObject } from "ajv";
import { suggest } from "../common/text.js";

export type JsonPath = (string | number)[];

const TYPE_WORDS: Record<string, string> = {
  integer: "a whole number, without quotes",
  number: "a number, without quotes",
  string: "text in double quotes",
  boolean: "true or false, without quotes",
  array: "a list in [ ]",
  object: "settings in { }",
  null: "null",
};

/** The most telling of ajv's errors, in plain words. */
export function explainSchemaErrors(errors: ErrorObject[]): { place: JsonPath; problem: string } {
  // A newer format or a misspelt name explains the other errors that come with it.
  const error =
    errors.find(({ instancePath }) => instancePath === "/schemaVersion") ??
    errors.find(({ keyword }) => keyword === "additionalProperties") ??
    errors[0];
  const place: JsonPath = error.instancePath
    .split("/")
    .slice(1)
    .map((part) => (/^\d+$/.test(part) ? Number(part) : part.replaceAll("~1", "/").replaceAll("~0", "~")));
  if (error.keyword === "additionalProperties") place.push(error.params.additionalProperty);
  return { place, problem: explain(error) };
}

function explain({ keyword, params, data, parentSchema, message, instancePath }: ErrorObject): string {
  const found = JSON.stringify(data)?.slice(0, 40);
  if (instancePath === "/schemaVersion" && keyword === "const") {
    return `This tiltgrade reads version ${params.allowedValue}, not ${found}. Correct it, or upgrade tiltgrade.`;
  }
  switch (keyword) {
    case "additionalProperties":
      return `There is no such setting. ${suggest(params.additionalProperty, Object.keys(parentSchema?.properties ?? {}))}`;
    case "required":
      return `"${params.missingProperty}" is missing. Add it.`;
    case "type": {
      const types: string[] = [params.type].flat();
      return `Write ${types.map((type) => TYPE_WORDS[type]).join(" or ")}, not ${found}.`;
    }
    case "enum": {
      const allowed: unknown[] = params.allowedValues;
      const advice = typeof allowed[0] === "string" ? suggest(String(data), allowed.map(String)) : undefined;
      return `${found} is not allowed here. ${advice ?? `Use one of ${allowed.join(", ")}.`}`;
    }
    case "maxItems":
      return `It lists ${Object(data).length} items, and the limit is ${params.limit}. ${parentSchema?.description ?? "Shorten it."}`;
    default:
      return `It ${message?.replace("NOT", "not")}, but is ${found}. ${parentSchema?.description ?? "Correct it."}`;
  }
}
