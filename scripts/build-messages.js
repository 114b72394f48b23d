// Builds `dist/messages/`: for each language but English, all that the engine and the shipped exercises say in it.
// English is bundled with the code, so an English run reads none of this.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./sources.js";

/** @param {string} dist */
export function buildMessages(dist) {
  const engine = join(root, "grader", "messages");
  const exercises = readdirSync(join(root, "exercises")).map((name) => join(root, "exercises", name));
  mkdirSync(join(dist, "messages"), { recursive: true });
  for (const file of readdirSync(engine).filter((name) => name.endsWith(".json") && name !== "en.json")) {
    const sentences = merge([join(engine, file), ...exercises.map((folder) => join(folder, "messages", file))]);
    const ownTexts = merge(exercises.map((folder) => join(folder, "translations", file)));
    writeFileSync(join(dist, "messages", file), JSON.stringify({ sentences, ownTexts }));
  }
}

/** @param {string[]} paths */
function merge(paths) {
  return Object.assign({}, ...paths.filter(existsSync).map((path) => JSON.parse(readFileSync(path, "utf8"))));
}
