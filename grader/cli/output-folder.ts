import { prepareOutputFolder } from "../files/write.js";
import { DEFAULT_OUT } from "./options.js";

export function outputFolder(out: string | undefined): string {
  prepareOutputFolder(out ?? DEFAULT_OUT, { ignoredByGit: out === undefined });
  return out ?? DEFAULT_OUT;
}
