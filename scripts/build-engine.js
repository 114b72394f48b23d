// QuickJS, with its small functions copied into their callers. It is published tuned for size, and this makes it a
// fifth quicker. Steps are counted by the engine's own code, so their number stays the same.
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readFileSync, renameSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { promisify } from "node:util";

/** What the published engine uses. Binaryen then uses no more, so it runs wherever that does. */
const FEATURES = ["bulk-memory", "sign-ext", "nontrapping-float-to-int", "mutable-globals"];
/** All of `-O3` gains no more and takes four times as long, and inlining larger functions makes the engine slower. */
const PASSES = [
  "--always-inline-max-function-size=45",
  "--inlining",
  "--simplify-locals",
  "--coalesce-locals",
  "--vacuum",
];

const { resolve } = createRequire(import.meta.url);

/**
 * It takes a few seconds, so the result is kept until the engine, Binaryen or the options change.
 * @param {string} root
 * @param {string} dist
 */
export async function buildEngine(root, dist) {
  const published = resolve("@jitl/quickjs-wasmfile-release-sync/wasm");
  const binaryen = join(root, "node_modules", "binaryen");
  const options = [...FEATURES.map((name) => `--enable-${name}`), ...PASSES];
  const hash = createHash("sha256")
    .update(readFileSync(published))
    .update(readFileSync(join(binaryen, "package.json")));
  const cache = join(root, "node_modules", ".cache", "tiltgrade");
  const kept = join(cache, `quickjs-${hash.update(options.join()).digest("hex").slice(0, 16)}.wasm`);

  if (!existsSync(kept)) {
    const unfinished = `${kept}.${process.pid}`;
    mkdirSync(cache, { recursive: true });
    await promisify(execFile)(process.execPath, [
      join(binaryen, "bin", "wasm-opt"),
      published,
      "-o",
      unfinished,
      ...options,
    ]);
    renameSync(unfinished, kept);
  }
  copyFileSync(kept, join(dist, "quickjs.wasm"));
}
