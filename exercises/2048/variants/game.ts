// What `tiltgrade play` needs to play a variant.
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { UsageError } from "../../../grader/common/errors.js";
import { folderOf, loadVariant } from "../../../grader/exercise/choose.js";
import { VARIANT_FILE } from "../../../grader/exercise/variants.js";
import type { Rules } from "../../../skeleton/src/game/rules/rules.js";
import { SHIPPED } from "../../index.js";
import { Program } from "./program.js";
import { Reference } from "./reference.js";

export async function gameOf(name: string): Promise<{ model: string; rules: Rules }> {
  const folder = Object.hasOwn(SHIPPED, name) ? undefined : folderOf(name);
  if (folder === undefined || !existsSync(join(folder, VARIANT_FILE))) {
    throw new UsageError(`${name} has no game. Name a variant of 2048, or leave --exercise out.`);
  }
  // A folder that could not be graded with is refused here too, in the same words.
  await loadVariant(folder);
  const rules = await new Reference(await Program.load(folder)).gameRules();
  return { model: resolve(folder, "reference", "model.ts"), rules };
}
