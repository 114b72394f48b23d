// What a Gradescope autograder needs beside the grader: its two scripts, and a lock file of the packages that run.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/**
 * @param {string} root
 * @param {string} dist
 */
export function buildGradescope(root, dist) {
  const out = join(dist, "gradescope");
  cpSync(join(root, "grader", "gradescope", "scripts"), out, { recursive: true });

  const lock = JSON.parse(readFileSync(join(root, "package-lock.json"), "utf8"));
  const { name, version, dependencies } = lock.packages[""];
  const needed = Object.entries(lock.packages).filter(([, entry]) => !entry.dev);
  const packages = { ...Object.fromEntries(needed), "": { name, version, dependencies } };
  writeFileSync(join(out, "lock.json"), JSON.stringify({ ...lock, packages }));
}
