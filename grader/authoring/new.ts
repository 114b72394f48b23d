// Writes the folder that an instructor starts a new exercise from.
import { readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { lastingPath, packagePath } from "../common/package.js";
import { writeNewFolder } from "../files/new-folder.js";
import { DEFINITION_FILE } from "./definition-file.js";
import { filesIn } from "./folder.js";

/** The exercise's id is made from the folder's name, where that has the letters for one. */
export function writeStarter(folder: string): void {
  const starter = packagePath("exercises", "starter");
  const files = new Map(filesIn(starter).map((path) => [path, readFileSync(join(starter, path), "utf8")]));
  const id = basename(resolve(folder))
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "-")
    .slice(0, 60)
    .replace(/^-|-$/g, "");
  if (/[a-z]/.test(id)) files.set(DEFINITION_FILE, files.get(DEFINITION_FILE)?.replace(/(?<=\bid: ")[^"]*/, id) ?? "");
  files.set("tsconfig.json", editorSettings());
  writeNewFolder(folder, files);
}

/** Only an editor reads this. It finds the types in this copy of tiltgrade, or else in one that is installed nearby. */
function editorSettings(): string {
  const types = lastingPath("dist", "types", "grader", "authoring", "define.d.ts");
  const compilerOptions = {
    strict: true,
    target: "ES2023",
    module: "Preserve",
    resolveJsonModule: true,
    skipLibCheck: true,
    noEmit: true,
    types: [],
    paths: { "tiltgrade/exercise": [types] },
    // The reference imports a given file as a submission does: as if it lay beside it.
    rootDirs: ["reference", "fixtures/examples", "skeleton/src"],
  };
  const settings = JSON.stringify({ compilerOptions }, undefined, 2);
  return `// This lets an editor complete and check exercise.ts. The grader does not read it.\n${settings}\n`;
}
