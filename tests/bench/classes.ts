// Classes of distinct TypeScript submissions, made from the single-file examples.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./harness.js";

const FOLDER = join(ROOT, "fixtures", "examples");

function examples(wanted: (name: string) => boolean) {
  const names = readdirSync(FOLDER).filter((name) => name.endsWith(".ts") && wanted(name));
  return names.sort().map((name) => readFileSync(join(FOLDER, name), "utf8"));
}

/** Of each five, three are right and two wrong. With `loops`, one wrong one in ten submissions never ends instead. */
export function distinctSources(count: number, { loops = false } = {}) {
  const right = examples((name) => name.startsWith("right"));
  const wrong = examples((name) => !name.startsWith("right") && !name.includes("never-ends"));
  const endless = examples((name) => name.includes("never-ends"));
  const taken = new Map<string[], number>();
  return Array.from({ length: count }, (_, index) => {
    const kind = index % 5 < 3 ? right : loops && index % 10 === 9 ? endless : wrong;
    const next = taken.get(kind) ?? 0;
    taken.set(kind, next + 1);
    // Other names and another export, so that no cache of text, tokens or compiled code could help.
    const renamed = kind[next % kind.length].replace(/\b(changed|side)\b(?![."])/g, `$1${index}`);
    return `${renamed}\nexport const student${index} = ${index};\n`;
  });
}

/** The files of a plain folder with one entry a student. */
export function classFiles(count: number, options = {}) {
  const entries = distinctSources(count, options).map((text, index) => [`student-${index}/model.ts`, text]);
  return Object.fromEntries(entries);
}
