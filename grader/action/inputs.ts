import { UsageError } from "../common/errors.js";
import { insideRepository } from "../files/repository-path.js";

/** The inputs of `action.yml`. Paths are from the root of the repository. */
export interface Inputs {
  path?: string;
  config?: string;
  minScore?: number;
  failOnRegression: boolean;
}

export function readInputs(): Inputs {
  return {
    path: readPath("path"),
    config: readPath("config"),
    minScore: readNumber("min-score"),
    failOnRegression: readBoolean("fail-on-regression"),
  };
}

/** GitHub passes an input that was left out as an empty text. */
function read(name: string): string | undefined {
  return process.env[`INPUT_${name.toUpperCase()}`]?.trim() || undefined;
}

function readPath(name: string): string | undefined {
  const typed = read(name);
  if (typed === undefined) return undefined;
  const path = insideRepository(typed);
  if (path === undefined) throw refusal(name, "a path from the root of the repository", typed);
  return path === "." ? undefined : path;
}

function readNumber(name: string): number | undefined {
  const typed = read(name);
  if (typed !== undefined && !/^\d+(\.\d+)?$/.test(typed)) throw refusal(name, "a number from 0 up", typed);
  return typed === undefined ? undefined : Number(typed);
}

function readBoolean(name: string): boolean {
  const typed = read(name) ?? "false";
  if (!/^(true|false)$/i.test(typed)) throw refusal(name, "true or false", typed);
  return typed.toLowerCase() === "true";
}

function refusal(name: string, wanted: string, typed: string): UsageError {
  return new UsageError(`The input "${name}" needs ${wanted}, not "${typed}". Correct it in the workflow.`);
}
