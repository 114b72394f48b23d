// Gradings of different kinds call different functions. The first of each kind adds its own to the kept bytecode.
import type { Result } from "../contracts/result.js";

let kind = 0;

export function kindOfRun(): number {
  return kind;
}

export function noteGrading({ language, tasks }: Result): void {
  const hasFailure = tasks.some(({ checks }) => checks.some(({ failure }) => failure !== undefined));
  kind = 1 + Number(hasFailure) + 2 * Number(language === "java");
}
