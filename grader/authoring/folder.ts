// Reads the files of an exercise's folder that its exercise.ts names: the stubs, the given files and the reference.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Outline, Sources } from "../calls/outline.js";
import { fileProblem, UsageError } from "../common/errors.js";
import { compareText, nearest } from "../common/text.js";
import type { CodeSubmission } from "../contracts/submission.js";
import { decodeText } from "../files/decode.js";
import type { JsonPath } from "../files/schema-errors.js";
import { diskFolder } from "../intake/disk.js";
import { ItemTree } from "../intake/item-tree.js";
import type { SourceRules } from "../intake/source.js";
import { readSubmission } from "../intake/submission.js";
import type { FileText } from "../runners/protocol.js";
import type { DefinitionFile } from "./definition-file.js";

const TYPESCRIPT_FILE = /(?<!\.(test|spec))\.(ts|js|json)$/;

export function readSources(folder: string, definition: DefinitionFile): Pick<Outline, "typescript" | "java"> {
  const { file, java } = definition.value;
  const read = (below: string, stubs: string, isSource: RegExp, place: JsonPath): Sources => {
    const root = join(folder, "skeleton", below);
    requireFile(root, stubs, "Write the stubs that students start from there", place, definition);
    const given = filesIn(root).filter((path) => path !== stubs && isSource.test(path));
    return { stubs: readText(root, stubs), given: given.map((path) => readText(root, path)) };
  };
  return {
    typescript: read("src", file, TYPESCRIPT_FILE, ["file"]),
    java:
      java === undefined
        ? undefined
        : { class: java, ...read("java", `${java.replaceAll(".", "/")}.java`, /\.java$/, ["java"]) },
  };
}

/** The reference with the helpers that it imports. It is read as a submission is, and so gets the same given files. */
export async function readReference(
  folder: string,
  definition: DefinitionFile,
  rules: SourceRules,
): Promise<CodeSubmission> {
  const [root, { file }] = [join(folder, "reference"), definition.value];
  requireFile(root, file, "Write your solution there", ["file"], definition);
  const reference = await readSubmission(`reference/${file}`, new ItemTree(diskFolder(root, "")), [rules], file);
  if (reference.language === "unknown") throw new UsageError(`${join(root, file)}:1: ${reference.reason}`);
  return reference;
}

function requireFile(root: string, path: string, fix: string, place: JsonPath, { errorAt }: DefinitionFile): void {
  const found = filesIn(root);
  if (found.includes(path)) return;
  const guess = nearest(path, found);
  throw errorAt(place, `There is no ${join(root, path)}. ${guess ? `Did you mean "${guess}"?` : `${fix}.`}`);
}

/** With `/` between folders. What tools leave behind is left out. */
export function filesIn(root: string): string[] {
  if (!existsSync(root) || !statSync(root).isDirectory()) return [];
  return readdirSync(root)
    .filter((name) => !name.startsWith(".") && name !== "node_modules")
    .sort(compareText)
    .flatMap((name) => {
      const found = statSync(join(root, name), { throwIfNoEntry: false });
      return found?.isDirectory() ? filesIn(join(root, name)).map((path) => `${name}/${path}`) : found ? [name] : [];
    });
}

function readText(root: string, path: string): FileText {
  try {
    return { path, text: decodeText(readFileSync(join(root, path))) };
  } catch (error) {
    throw new UsageError(`Cannot read ${join(root, path)}: ${fileProblem(error)}.`);
  }
}
