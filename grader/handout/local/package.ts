// Takes the place of `common/package.ts` in a handout, where all that the grader needs of `dist/` lies beside the bundle.
import { join } from "node:path";

/** The build fills this in. */
declare const TILTGRADE_VERSION: string;

export function packagePath(...parts: string[]): string {
  return join(__dirname, ...(parts[0] === "dist" ? parts.slice(1) : parts));
}

export const VERSION: string = TILTGRADE_VERSION;
