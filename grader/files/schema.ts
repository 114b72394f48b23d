import type { ValidateFunction } from "ajv";
import { loadBuilt } from "../common/built.js";
import { GraderError } from "../common/errors.js";

const validators = new Map<string, ValidateFunction>();

/** The validator of `schemas/<name>.schema.json`. The build compiles it, which spares every run ajv's start-up. */
export function validatorOf<T>(name: string): ValidateFunction<T> {
  const validator = validators.get(name) ?? loadBuilt<ValidateFunction>(`validators/${name}.cjs`);
  validators.set(name, validator);
  return validator as ValidateFunction<T>;
}

/** JSON for people to read, with each list of whole numbers on one line. It refuses a value that breaks its schema. */
export function toJson(schema: string, value: unknown): string {
  const validate = validatorOf(schema);
  if (!validate(value)) {
    const [first] = validate.errors ?? [];
    throw new GraderError(`The grader made an invalid ${schema}: ${first.instancePath} ${first.message}.`);
  }
  // Strings in JSON hold no raw line break, so this cannot match inside one.
  const numberList = /\[\n\s+(\d+(?:,\n\s+\d+)*)\n\s+\]/g;
  const text = JSON.stringify(value, null, 2);
  return `${text.replace(numberList, (_, numbers: string) => `[${numbers.replace(/\n\s+/g, " ")}]`)}\n`;
}
