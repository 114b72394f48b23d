import { sha256 } from "../common/hash.js";
import type { Language, SourceFile } from "../contracts/submission.js";
import { decodeText } from "../files/decode.js";
import type { Worded } from "../messages/message.js";
import { withoutCodeFence } from "../source/code-fence.js";
import type { Tree } from "./tree.js";

/** How an exercise knows its own code. */
export interface Recognition {
  /** Whether the text is an attempt at the exercise, untouched skeleton included. */
  holdsTasks(text: string): boolean;
  /** The same, but strict enough for a file whose name says nothing, where another one has the usual name. */
  definesTasks(text: string): boolean;
  isUntouched(text: string): boolean;
  /** It has been worked on, but its last task has not. Another file, in which that has, is taken first. */
  isUnfinished?(text: string): boolean;
  /** The id of the binding for this file, where the exercise has several. The files around it may tell. */
  bindingFor?(entry: SourceFile, tree: Tree): Promise<string>;
  /** Why the file cannot be graded, if it is of a version of the exercise that has no binding. */
  otherVersion?(file: Pick<SourceFile, "path" | "text">): Worded | undefined;
}

/** How the work is found in one language. All that intake knows of the exercise is in these. */
export interface SourceRules extends Recognition {
  language: Language;
  /** Whether the path is of a source file that could hold the tasks. */
  isSource(path: string): boolean;
  /** Such files are more often a compiler's output than the work, so they count only where nothing else is work. */
  oftenGenerated?: boolean;
  /** Only some terms have this file, so a message that says what was looked for leaves it out. */
  isUnlisted?: boolean;
  /** The usual name of the file that holds the tasks. */
  fileName: string;
  /** That name without its extension, and in lower case. */
  stem: string;
  /** The folder in which that file usually is. */
  folder: string;
  /** The other files that the one with the tasks needs. */
  helpers(entry: SourceFile, tree: Tree): Promise<SourceFile[]>;
}

export async function readSource(tree: Tree, path: string): Promise<SourceFile | undefined> {
  const bytes = await tree.read(path);
  return bytes && { path, text: withoutCodeFence(decodeText(bytes)), sha256: sha256(bytes) };
}
