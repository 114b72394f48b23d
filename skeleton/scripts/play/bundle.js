// Neither a browser nor Node 20 can run TypeScript, so esbuild turns it into JavaScript first. Nothing is written to disk.

import { join } from "node:path";
import { say, sentences } from "./language.js";
import { CannotStart } from "./setup.js";

/**
 * Makes one text of a file in `src/game/` and all that it imports.
 * @param {string} root
 * @param {string} file
 * @param {import("esbuild").BuildOptions} [options]
 */
export async function bundle(root, file, options = {}) {
  const { build } = await import("esbuild").catch(() => {
    throw new CannotStart(say("start.no-tools"));
  });
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: [join(root, "src", "game", file)],
    bundle: true,
    format: "iife",
    target: "es2022",
    tsconfigRaw: { compilerOptions: { useDefineForClassFields: false, alwaysStrict: true } },
    define: { TRANSLATIONS: JSON.stringify(sentences) },
    logLevel: "silent",
    ...options,
    write: false,
  });
  return outputFiles[0].text;
}

/**
 * The first thing that esbuild objected to, with its place. Any other kind of error is thrown again.
 * @param {unknown} error
 */
export function describeBuildError(error) {
  const first = /** @type {Partial<import("esbuild").BuildFailure>} */ (error).errors?.[0];
  if (first === undefined) throw error;
  const place = first.location ? `${first.location.file}:${first.location.line}: ` : "";
  return `${place}${first.text.replace(/\.?$/, ".")}`;
}

/**
 * Like `bundle`, for the game's own files.
 * @type {typeof bundle}
 */
export function bundleGiven(root, file, options) {
  return bundle(root, file, options).catch((error) => {
    throw new CannotStart(say("start.damaged", { problem: describeBuildError(error) }));
  });
}
