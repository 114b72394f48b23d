// Builds the two files through which a handout's tests share the grader's code, without depending on tiltgrade.
import { join } from "node:path";
import { build } from "esbuild";

const NOTICE = "// Written by tiltgrade, from the grader's own code. Do not edit.";

/**
 * A handout gets no package's code, and no reader of archives: following imports never opens an archive.
 * With no detector, it reads what is not Unicode as Windows-1252.
 * @type {import("esbuild").Plugin}
 */
const leaveOutUnused = {
  name: "leave-out-unused",
  setup(bundler) {
    bundler.onResolve({ filter: /^[\w@]/ }, ({ path, kind }) =>
      kind === "entry-point" ? undefined : { path, external: true, sideEffects: false },
    );
    bundler.onLoad({ filter: /[\\/]intake[\\/](zip|tar)[\\/]/ }, () => ({ contents: "export let readZip, readTar;" }));
    bundler.onLoad({ filter: /[\\/]legacy-encodings\.ts$/ }, () => ({
      contents: 'export const decodeLegacy = (bytes) => new TextDecoder("windows-1252").decode(bytes);',
    }));
  },
};

/**
 * @param {import("esbuild").BuildOptions} shared
 * @param {string} dist
 */
export function buildHandout(shared, dist) {
  const options = { ...shared, outdir: join(dist, "handout"), target: "node20" };
  return Promise.all([
    build({
      ...options,
      entryPoints: ["grader/handout/shared/grader.ts"],
      platform: "node",
      format: "esm",
      plugins: [leaveOutUnused],
      banner: { js: NOTICE },
    }),
    build({
      ...options,
      entryPoints: ["grader/handout/shared/guest.ts"],
      format: "iife",
      globalName: "guest",
      banner: { js: `${NOTICE}\n(() => {` },
      footer: { js: "return guest; })();" },
    }),
  ]);
}
