import type { Reader } from "./translate.js";

/** When Gradescope shows a hidden check to its student. */
export type Visibility = "after_published" | "after_due_date" | "hidden" | "visible";

export interface RenderOptions extends Reader {
  /** For `github` and `junit`: the submission's folder as seen from the root of its repository, with `/` in it. */
  folder?: string;
  /** For `gradescope`. The default is `after_published`. */
  hiddenVisibility?: Visibility;
  /** For `classroom50`: the environment, in which its runner says whose submission this is. */
  environment?: Record<string, string | undefined>;
}
