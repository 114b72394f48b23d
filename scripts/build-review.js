// The review page, as three files that the server hands out.
import { join } from "node:path";
import { build } from "esbuild";

/**
 * @param {import("esbuild").BuildOptions} shared
 * @param {string} dist
 */
export function buildReview(shared, dist) {
  const folder = "grader/review/page";
  return build({
    ...shared,
    entryPoints: [
      { in: `${folder}/index.html`, out: "index" },
      { in: `${folder}/main.tsx`, out: "page" },
      { in: `${folder}/page.css`, out: "page" },
    ],
    loader: { ".html": "copy" },
    outdir: join(dist, "review"),
    target: "es2023",
    format: "esm",
    minify: true,
  });
}
