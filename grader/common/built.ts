import { createRequire } from "node:module";
import { packagePath } from "./package.js";

/** Loads a CommonJS file that the build generated, by its path in `dist/`. */
export function loadBuilt<T>(path: string): T {
  return createRequire(import.meta.url)(packagePath("dist", path)) as T;
}
