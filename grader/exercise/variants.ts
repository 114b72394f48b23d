// A variant is a small folder that says which shipped exercise it is made from. That exercise reads the rest of it.
import type { JsonFile } from "../files/json-file.js";
import type { Exercise } from "./exercise.js";

export const VARIANT_FILE = "variant.json";

/** As `schemas/variant.schema.json` describes it. */
export interface VariantSettings {
  from: string;
  title?: string;
  /** The titles of checks, by `TASK/CHECK`. */
  titles?: Record<string, string>;
  /** Further cases, each as a fixture file would hold it. */
  fixtures?: object[];
}

/** What a shipped exercise brings if it can be varied. */
export interface Variants {
  /** The files of a new folder, by their paths. Those with a `purpose` are the ones to edit. */
  starter(): { path: string; text: string; purpose?: string }[];
  load(folder: string, settings: JsonFile<VariantSettings>): Promise<Exercise>;
}
