import type { Changes } from "./changes.js";
import type { Reference } from "./reference.js";
import type { VariantTask } from "./task.js";

/** All that was read from a variant's folder, and worked out from it. */
export interface Variant {
  folder: string;
  reference: Reference;
  tasks: VariantTask[];
  changes: Changes;
  /** The instructor's paragraph of rules. */
  rules: string;
  stubs: string;
}
