// Builds `dist/`. Whatever can be worked out before a run is worked out here, because start-up time matters.

import { execFile } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { Ajv } from "ajv";
import standalone from "ajv/dist/standalone/index.js";
import { build, transformSync } from "esbuild";
import Handlebars from "handlebars";
import { buildDeclarations } from "./build-declarations.js";
import { buildEngine } from "./build-engine.js";
import { buildGradescope } from "./build-gradescope.js";
import { buildHandout } from "./build-handout.js";
import { buildMessages } from "./build-messages.js";
import { buildNotices, notePackages } from "./build-notices.js";
import { buildReview } from "./build-review.js";
import { buildTypeCheck } from "./build-type-check.js";
import { beginBuild, finishBuild } from "./builds.js";
import { buildId, root } from "./sources.js";

// Taken first, so that a file which is saved during the build makes the build out of date.
const id = buildId();
const folder = beginBuild();
const dist = join(folder, "dist");

/** @type {import("esbuild").BuildOptions} */
const shared = { absWorkingDir: root, bundle: true, logLevel: "warning", plugins: [notePackages] };

/** The library, the GitHub Action and Gradescope's autograder. */
const HOSTED = {
  index: "grader/library/index.ts",
  exercise: "grader/authoring/define.ts",
  action: "grader/action/main.ts",
  autograder: "grader/gradescope/autograder.ts",
};

/** The drivers for TypeScript. Each folder has a runner.ts for the host and a guest.ts for the sandbox. */
const DRIVERS = { calls: "grader/calls/typescript", 2048: "exercises/2048/typescript" };

const TEMPLATES = {
  "": "grader/report/templates",
  "calls/": "grader/report/calls/templates",
  "2048/": "exercises/2048/drawing/templates",
};

/** Bundled CommonJS packages still call `require` for Node's own modules. */
const REQUIRE =
  'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);';

/** @type {import("esbuild").BuildOptions} */
const asProgram = {
  ...shared,
  platform: "node",
  target: "node20",
  mainFields: ["module", "main"],
  alias: { "string-width": "./grader/cli/ascii-width.cts" },
  external: ["esbuild", "ts-morph"],
};

/** @type {import("esbuild").BuildOptions} */
const asCommonJs = {
  format: "cjs",
  define: { "import.meta.url": "moduleUrl" },
  banner: { js: '"use strict"; const moduleUrl = require("node:url").pathToFileURL(__filename).href;' },
};

function buildHosted() {
  return build({
    ...asProgram,
    entryPoints: HOSTED,
    outdir: dist,
    chunkNames: "hosted/[name]-[hash]",
    format: "esm",
    splitting: true,
    banner: { js: REQUIRE },
  });
}

/**
 * Puts the templates and the validators into the command, so that its bytecode holds theirs too. They have to be built.
 * @type {import("esbuild").Plugin}
 */
const withBuiltFiles = {
  name: "built-files",
  setup(bundler) {
    const paths = ["templates.cjs", ...readdirSync(join(dist, "validators")).map((file) => `validators/${file}`)];
    const cases = paths.sort().map((path) => `case "${path}": return require("built:${path}");`);
    const contents = `import { packagePath } from "./package.js";
      export function loadBuilt(path) { switch (path) { ${cases.join("")} } return require(packagePath("dist", path)); }`;
    bundler.onLoad({ filter: /[\\/]common[\\/]built\.ts$/ }, () => ({ contents }));
    // A namespace keeps the build's folder out of the names.
    bundler.onResolve({ filter: /^built:/ }, ({ path }) => ({ path: path.slice("built:".length), namespace: "built" }));
    bundler.onLoad({ filter: /./, namespace: "built" }, ({ path }) => ({ contents: readFileSync(join(dist, path)) }));
  },
};

/** One script, since V8's bytecode can be kept for a script alone. A module in it still runs only when it is imported. */
async function buildCommand() {
  const { outputFiles } = await build({
    ...asProgram,
    ...asCommonJs,
    entryPoints: ["grader/cli/main.ts"],
    plugins: [withBuiltFiles, notePackages],
    write: false,
    supported: { "dynamic-import": false },
    minifyWhitespace: true,
    lineLimit: 200,
    legalComments: "none",
  });
  const [{ text }] = outputFiles;
  if (/__toESM\(\s*require\(\s*[^"\s]/.test(text))
    throw new Error("The command is a script, and cannot import() a name that it works out. Use createRequire.");
  // Node reads plain ASCII several times as fast. esbuild escapes all else, but for regular expressions.
  const escaped = (/** @type {string} */ unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  writeFileSync(join(dist, "command.cjs"), text.replace(/[\u0080-\uffff]/g, escaped));
}

/** A module that uses `require` throughout: `import` of one of Node's modules also loads all that it would load late. */
function buildStart() {
  return build({
    ...asProgram,
    entryPoints: ["grader/cli/start.ts"],
    outfile: join(dist, "cli.js"),
    format: "cjs",
    define: { "import.meta.url": "moduleUrl" },
    banner: { js: `${REQUIRE} const moduleUrl = import.meta.url;` },
  });
}

const ENGINE = "@jitl/quickjs-wasmfile-release-sync/emscripten-module";

/**
 * How a child process is built. Node starts one CommonJS file much sooner than a graph of modules.
 * @type {import("esbuild").BuildOptions}
 */
const asChild = {
  ...shared,
  ...asCommonJs,
  outExtension: { ".js": ".cjs" },
  platform: "node",
  target: "node20",
  external: ["esbuild"],
  alias: { [ENGINE]: createRequire(import.meta.url).resolve(ENGINE) },
};

function buildChildren() {
  return build({
    ...asChild,
    // Less text is parsed sooner.
    minify: true,
    lineLimit: 200,
    entryPoints: {
      child: "grader/runners/child.ts",
      thread: "grader/runners/thread.ts",
      ...Object.fromEntries(Object.entries(DRIVERS).map(([name, folder]) => [`${name}-runner`, `${folder}/runner.ts`])),
      "typescript-checker": "grader/runners/typescript/checker/worker.ts",
    },
    outdir: dist,
  });
}

/** The scripts that run inside the sandbox. */
function buildGuests() {
  return build({
    ...shared,
    entryPoints: Object.entries(DRIVERS).map(([name, folder]) => ({ in: `${folder}/guest.ts`, out: `${name}-guest` })),
    outdir: dist,
    target: "es2022",
    format: "iife",
    // Plain assignments make a board and its tiles sooner than field definitions do.
    tsconfigRaw: { compilerOptions: { useDefineForClassFields: false, alwaysStrict: true } },
    globalName: "driver",
    banner: { js: "(() => {" },
    footer: { js: "return driver; })()" },
  });
}

/** It runs the engine, the guests and the validators, so those have to be built. */
async function prebuild() {
  const outfile = join(dist, "prebuild.cjs");
  const entryPoints = ["exercises/2048/prebuild.ts"];
  await build({ ...asChild, mainFields: asProgram.mainFields, external: asProgram.external, entryPoints, outfile });
  // QuickJS seeds itself from the clock, and two builds have to give the same bytes.
  const script = "Date.now = () => 0; require(process.argv[1]).prebuild()";
  await promisify(execFile)(process.execPath, ["-e", script, outfile], { env: { ...process.env, TZ: "UTC" } });
  rmSync(outfile);
}

async function buildValidators() {
  const folders = [join(root, "schemas"), join(root, "exercises", "2048", "schemas")];
  for (const file of folders.flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)))) {
    const ajv = new Ajv({
      code: { source: true },
      allErrors: true,
      verbose: true,
      allowUnionTypes: true,
      discriminator: true,
    });
    const validate = ajv.compile(JSON.parse(readFileSync(file, "utf8")));
    await buildCommonJs(standalone.default(ajv, validate), join("validators", `${basename(file, ".schema.json")}.cjs`));
  }
}

/** The detector and the decoder of legacy encodings, in a file that most runs never load. */
function buildEncodings() {
  const contents = 'export { detectAll } from "jschardet"; export { decode, encodingExists } from "iconv-lite";';
  return build({
    ...shared,
    stdin: { contents, resolveDir: root },
    outfile: join(dist, "encodings.cjs"),
    platform: "node",
    format: "cjs",
    minify: true,
  });
}

/**
 * Precompiled templates by name; a style sheet or script is kept as minified text under its file name.
 * The names of a presenter's begin with its id.
 */
function buildTemplates() {
  const entries = Object.entries(TEMPLATES).flatMap(([prefix, folder]) =>
    readdirSync(join(root, folder)).map((file) => {
      const text = readFileSync(join(root, folder, file), "utf8");
      const name = JSON.stringify(prefix + basename(file, ".hbs"));
      if (file.endsWith(".hbs"))
        return `${name}: ${Handlebars.precompile(text.replace(/^ +/gm, ""), { preventIndent: true })}`;
      const { code } = transformSync(text, { loader: file.endsWith(".css") ? "css" : "js", minify: true });
      return `${name}: ${JSON.stringify(code)}`;
    }),
  );
  writeFileSync(join(dist, "templates.cjs"), `module.exports = {\n${entries.join(",\n")}\n};\n`);
}

/**
 * @param {string} contents
 * @param {string} file
 */
function buildCommonJs(contents, file) {
  return build({
    ...shared,
    stdin: { contents, resolveDir: root },
    outfile: join(dist, file),
    format: "cjs",
    minify: true,
  });
}

buildTemplates();
buildMessages(dist);
for (const kit of ["grader/runners/java/kit", "exercises/2048/java/kit"])
  cpSync(join(root, kit), join(dist, "java"), { recursive: true });
await Promise.all([
  buildEngine(root, dist),
  buildStart(),
  buildHosted(),
  buildChildren(),
  buildGuests(),
  buildValidators().then(buildCommand),
  buildEncodings(),
]);
await Promise.all([prebuild(), buildReview(shared, dist), buildHandout(asChild, DRIVERS, dist)]);
buildTypeCheck(dist);
buildDeclarations(root, dist);
buildGradescope(root, dist);
buildNotices(root, dist);
finishBuild(folder, id);
