// Builds `dist/`. Whatever can be worked out before a run is worked out here, because start-up time matters.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { Ajv } from "ajv";
import standalone from "ajv/dist/standalone/index.js";
import { build } from "esbuild";
import Handlebars from "handlebars";

const root = fileURLToPath(new URL("..", import.meta.url));
const dist = join(root, "dist");

/** @type {import("esbuild").BuildOptions} */
const shared = { absWorkingDir: root, bundle: true, logLevel: "warning" };

/** The programs that Node runs. */
function buildPrograms() {
  return build({
    ...shared,
    entryPoints: {
      cli: "grader/cli/main.ts",
      child: "grader/runners/child.ts",
      "typescript-runner": "grader/runners/typescript/runner.ts",
      "typescript-checker": "grader/runners/typescript/checker.ts",
    },
    outdir: dist,
    chunkNames: "chunks/[name]-[hash]",
    platform: "node",
    target: "node20",
    format: "esm",
    mainFields: ["module", "main"],
    splitting: true,
    external: ["esbuild", "ts-morph", "@jitl/quickjs-wasmfile-release-sync"],
    // Bundled CommonJS packages still call `require` for Node's own modules.
    banner: {
      js: 'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);',
    },
  });
}

/** The script that runs inside the sandbox. */
function buildDriver() {
  return build({
    ...shared,
    entryPoints: ["grader/runners/typescript/guest/driver.ts"],
    outfile: join(dist, "driver.js"),
    target: "es2022",
    format: "iife",
    globalName: "driver",
    banner: { js: "(() => {" },
    footer: { js: "return driver; })()" },
  });
}

async function buildValidators() {
  for (const file of readdirSync(join(root, "schemas"))) {
    const ajv = new Ajv({
      code: { source: true },
      allErrors: true,
      verbose: true,
      allowUnionTypes: true,
      discriminator: true,
    });
    const validate = ajv.compile(JSON.parse(readFileSync(join(root, "schemas", file), "utf8")));
    await buildCommonJs(standalone.default(ajv, validate), join("validators", `${basename(file, ".schema.json")}.cjs`));
  }
}

/** Precompiled templates by name; a style sheet or script is kept as text under its file name. */
function buildTemplates() {
  const folder = join(root, "grader", "report", "templates");
  const entries = readdirSync(folder).map((file) => {
    const text = readFileSync(join(folder, file), "utf8");
    if (!file.endsWith(".hbs")) return `${JSON.stringify(file)}: ${JSON.stringify(text)}`;
    return `${JSON.stringify(basename(file, ".hbs"))}: ${Handlebars.precompile(text, { preventIndent: true })}`;
  });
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

rmSync(dist, { recursive: true, force: true });
mkdirSync(dist);
buildTemplates();
await Promise.all([buildPrograms(), buildDriver(), buildValidators()]);
