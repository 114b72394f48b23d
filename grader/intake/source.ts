import { withoutCodeFence } from "../common/code-fence.js";
import { decodeText } from "../common/decode.js";
import { sha256 } from "../common/hash.js";
import type { Language, SourceFile } from "../common/submission.js";
import type { Tree } from "./tree.js";

/** How an exercise knows its own code. */
export interface Recognition {
  /** Whether the text is an attempt at the exercise, untouched skeleton included. */
  holdsTasks(text: string): boolean;
  /** The same, but strict enough for a file whose name says nothing, where another one has the usual name. */
  definesTasks(text: string): boolean;
  isUntouched(text: string): boolean;
  /** What the text is, if it is a version of the exercise that cannot be graded. It follows "FILE is". */
  otherVersion?(text: string): string | undefined;
}

/** How the work is found in one language. All that intake knows of the exercise is in these. */
export interface SourceRules extends Recognition {
  language: Language;
  /** Whether the path is of a source file that could hold the tasks. */
  isSource(path: string): boolean;
  /** Such files are more often a compiler's output than the work, so they count only where nothing else is work. */
  oftenGenerated?: boolean;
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
