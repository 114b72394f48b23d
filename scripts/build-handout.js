// Builds `dist/handout/`: the project that every handout is, and for each driver the copy of the grader that it carries.
import { copyFileSync, cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { noticesOf, packagesIn } from "./build-notices.js";
import { root } from "./sources.js";

const NOTICE = "// Written by tiltgrade, from the grader's own code. Do not edit. NOTICES.txt has the licences.";
/** What a handout's tests call, by the name of their driver. */
const LOCAL_TESTS = new Map([
  ["calls", "grader/handout/local/calls-tests.ts"],
  ["2048", "exercises/2048/handout/local-tests.ts"],
]);
/** The sources that hold a solution, or that make cases from a seed. */
const SECRET = /^(reference|fixtures|exercises\/[^/]+\/(suite|reference|fixtures))\/|^grader\/(authoring|suite)\//;

/**
 * What a handout has no use for: it opens no archive, runs no Java, keeps no cache, and reads what is not Unicode as
 * Windows-1252.
 * @type {[RegExp, string][]}
 */
const STAND_INS = [
  [/[\\/]intake[\\/](zip|tar)[\\/]/, "export let readZip, readTar;"],
  [/[\\/]runners[\\/]java[\\/](launch|jdk)\.ts$/, "export let prepareJava, findJdk;"],
  [
    /[\\/]legacy-encodings\.ts$/,
    'export const decodeLegacy = (bytes) => new TextDecoder("windows-1252").decode(bytes);',
  ],
  [/[\\/]files[\\/]cache-folder\.ts$/, "export const bytecodeFile = () => undefined;"],
  [/[\\/]common[\\/]package\.ts$/, 'export * from "../handout/local/package.js";'],
];

/** @type {import("esbuild").Plugin} */
const standIns = {
  name: "stand-ins",
  setup(bundler) {
    for (const [filter, contents] of STAND_INS) bundler.onLoad({ filter }, () => ({ contents }));
  },
};

/**
 * It copies from `dist/`, so the rest has to be built.
 * @param {import("esbuild").BuildOptions} children How the grader's child processes are built.
 * @param {Record<string, string>} drivers The folder of each, by its name.
 * @param {string} dist
 */
export async function buildHandout(children, drivers, dist) {
  cpSync(join(root, "grader", "handout", "project"), join(dist, "handout", "project"), { recursive: true });
  const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  for (const [name, entry] of LOCAL_TESTS) {
    const out = join(dist, "handout", name);
    const { metafile } = await build({
      ...children,
      entryPoints: { index: entry, [`${name}-runner`]: `${drivers[name]}/runner.ts` },
      outdir: out,
      // It is smaller, and the code that names a mistake cannot be read for hints at a solution.
      minify: true,
      metafile: true,
      mainFields: ["module", "main"],
      plugins: [standIns, ...(children.plugins ?? [])],
      define: { ...children.define, TILTGRADE_VERSION: JSON.stringify(version) },
      banner: { js: `${NOTICE}\n${children.banner?.js}` },
    });
    const secret = Object.keys(metafile.inputs).find((path) => SECRET.test(path));
    if (secret) throw new Error(`A handout must not hold ${secret}, but ${entry} leads to it.`);

    const code = readFileSync(join(out, "index.cjs"), "utf8");
    const validators = readdirSync(join(dist, "validators")).filter((file) => code.includes(`"${file.slice(0, -4)}"`));
    const copied = ["child.cjs", "thread.cjs", "quickjs.wasm", "templates.cjs", `${name}-guest.js`];
    cpSync(join(dist, "messages"), join(out, "messages"), { recursive: true });
    mkdirSync(join(out, "validators"));
    for (const path of [...copied, ...validators.map((file) => join("validators", file))])
      copyFileSync(join(dist, path), join(out, path));
    writeFileSync(join(out, "NOTICES.txt"), noticesOf(root, ["node_modules/ajv", ...packagesIn(metafile)]));
  }
}
