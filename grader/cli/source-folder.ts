import { realpathSync, statSync } from "node:fs";
import { dirname, relative, sep } from "node:path";

/** The folder that a result's paths start from, as CI knows it: from the root of the checkout, or else from here. */
export function sourceFolder(path: string): string {
  const root = process.env.GITHUB_WORKSPACE || process.env.CI_PROJECT_DIR || ".";
  try {
    const real = realpathSync(path);
    return relative(realpathSync(root), statSync(real).isDirectory() ? real : dirname(real))
      .split(sep)
      .join("/");
  } catch {
    // In watch mode the file may be gone for a moment, which is no reason to lose a result.
    return "";
  }
}
