// Variants of 2048: folders that hold a solution with a changed rule, and little else. `load.ts` is the place to start.
import type { Variants } from "../../../grader/exercise/variants.js";
import { starter } from "./folder.js";
import { load } from "./load.js";

export const VARIANTS: Variants = { starter, load };
