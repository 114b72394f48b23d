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
      for (const input of Object.keys(metafile?.inputs ?? {})) {
        const [folder] = /^[^:]*node_modules\/(@[^/]+\/)?[^/]+/.exec(input) ?? [];
        if (folder) folders.add(folder);
      }
    });
  },
};

/**
 * @param {string} root
 * @param {string} dist
 */
export function buildNotices(root, dist) {
  const notices = [...folders].sort().map((folder) => noticeOf(join(root, folder)));
  const text = ["The files in this folder hold parts of these packages.", ...new Set(notices)];
  writeFileSync(join(dist, "THIRD-PARTY-NOTICES.txt"), `${text.join(`\n\n${"=".repeat(80)}\n`)}\n`);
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
