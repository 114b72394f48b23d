// Makes the program that runs in the worker: your code, and the part of the game that calls it.

import { existsSync, readFileSync } from "node:fs";
import { SourceMap } from "node:module";
import { dirname, join } from "node:path";
import { bundle, describeBuildError } from "./bundle.js";
import { say } from "./language.js";

const GIVEN_FILE = /(^|\/)src\/(game\/|(board|tile|side|view)\.ts$)/;

/**
 * @param {import("./setup.js").Setup} setup
 * @param {"terminal" | "web"} folder
 * @returns {Promise<import("../../src/game/tasks/messages.js").Program>}
 */
export async function makeProgram({ root, model }, folder) {
  if (!existsSync(model)) return { error: say("start.no-model") };
  try {
    const code = await bundle(root, `${folder}/worker.ts`, { sourcemap: "inline", plugins: [yourCode(root, model)] });
    return { code, places: placesIn(code) };
  } catch (error) {
    return { error: say("start.cannot-run", { problem: describeBuildError(error) }) };
  }
}

/**
 * Finds and reads your files as kindly as the grader does.
 * @param {string} root
 * @param {string} model
 * @returns {import("esbuild").Plugin}
 */
function yourCode(root, model) {
  return {
    name: "your-code",
    setup(build) {
      build.onResolve({ filter: /^\.\.\/\.\.\/model\.js$/ }, () => ({ path: model }));
      build.onResolve({ filter: /^\.\.?\// }, ({ path, resolveDir }) => {
        const target = join(resolveDir, path);
        const given = /[\\/](board|tile|side)(\.[jt]s)?$/i.exec(target)?.[1].toLowerCase();
        return given && dirname(target) === dirname(model) ? { path: join(root, "src", `${given}.ts`) } : undefined;
      });
      build.onLoad({ filter: /\.ts$/ }, ({ path }) => ({ contents: readText(path), loader: "ts" }));
    },
  };
}

/**
 * Some Windows programs save text as UTF-16, in which every other byte of plain letters is zero.
 * @param {string} path
 */
function readText(path) {
  const bytes = readFileSync(path);
  const zero = bytes.subarray(0, 8).indexOf(0);
  const encoding = zero < 0 ? "utf-8" : zero % 2 === 1 ? "utf-16le" : "utf-16be";
  return new TextDecoder(encoding).decode(bytes);
}

/**
 * Reads the source map at the end of the code, to learn where each line that is yours came from.
 * @param {string} code
 */
function placesIn(code) {
  const encoded = code.slice(code.lastIndexOf("base64,") + "base64,".length);
  const map = new SourceMap(JSON.parse(Buffer.from(encoded, "base64").toString()));
  /** @type {Record<number, string>} */
  const places = {};
  code.split("\n").forEach((text, index) => {
    const entry = map.findEntry(index, text.search(/\S|$/));
    if (!("originalSource" in entry) || entry.generatedLine !== index || GIVEN_FILE.test(entry.originalSource)) return;
    places[index + 1] = `${entry.originalSource}:${entry.originalLine + 1}`;
  });
  return places;
}
