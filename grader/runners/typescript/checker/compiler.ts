// The TypeScript compiler that ts-morph carries. Loading it is most of what one cold run costs, so it is loaded without
// ts-morph's wrappers, and from V8's compiled code where the build has left that.
import { existsSync, readFileSync } from "node:fs";
import { createRequire, wrap } from "node:module";
import { dirname, join } from "node:path";
import { Script } from "node:vm";
import type { ts as Compiler } from "ts-morph";
import { packagePath } from "../../../common/package.js";
import { tuneForBriefRun } from "../../serve.js";

const load = createRequire(packagePath("package.json"));
const source = join(dirname(createRequire(load.resolve("ts-morph")).resolve("@ts-morph/common")), "typescript.js");

/** Made by the build, for the Node that ran it. V8 ignores one from another version, and all works without it. */
export const CODE_CACHE = packagePath("node_modules", ".cache", "tiltgrade", "compiler.bin");

export const script = new Script(wrap(readFileSync(source, "latin1")), {
  filename: source,
  cachedData: existsSync(CODE_CACHE) ? readFileSync(CODE_CACHE) : undefined,
});

const loaded = { exports: {} };
script.runInThisContext()(loaded.exports, load, loaded, source, dirname(source));
tuneForBriefRun();

export const ts = loaded.exports as typeof Compiler;
