// The bundles hold other people's code, whose licences ask that their notices go with it.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** The folders of the packages that went into a bundle. TypeScript is among them for its API, and `library.d.ts` is its too. */
const folders = new Set();

/** @type {import("esbuild").Plugin} */
export const notePackages = {
  name: "note-packages",
  setup(build) {
    build.initialOptions.metafile = true;
    build.onEnd(({ metafile }) => {
      for (const folder of packagesIn(metafile)) folders.add(folder);
    });
  },
};

/**
 * @param {string} root
 * @param {string} dist
 */
export function buildNotices(root, dist) {
  writeFileSync(join(dist, "THIRD-PARTY-NOTICES.txt"), noticesOf(root, folders));
}

/**
 * The folders of the packages that went into one build.
 * @param {import("esbuild").Metafile | undefined} metafile
 */
export function packagesIn(metafile) {
  return Object.keys(metafile?.inputs ?? {}).flatMap(
    (input) => /^[^:]*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? [],
  );
}

/**
 * @param {string} root
 * @param {Iterable<string>} packages Their folders.
 */
export function noticesOf(root, packages) {
  const notices = [...new Set(packages)].sort().map((folder) => noticeOf(join(root, folder)));
  const text = ["The files in this folder hold parts of these packages.", ...new Set(notices)];
  return `${text.join(`\n\n${"=".repeat(80)}\n`)}\n`;
}

/** @param {string} folder */
function noticeOf(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[sc]e|copying)/i.test(file))
    .map((file) => readFileSync(join(folder, file), "utf8").replaceAll("\r\n", "\n").trim());
  const by = author ? `, by ${author.name ?? author}` : "";
  return [`${name} ${version} (${license})${by}`, ...texts].join("\n\n");
}
