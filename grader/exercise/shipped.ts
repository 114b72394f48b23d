import { SHIPPED } from "../../exercises/index.js";
import { packagePath } from "../common/package.js";
import type { Exercise } from "./exercise.js";

/** Whether it comes with tiltgrade, so that its id is enough to choose it. A user's folder may have the same id. */
export function isShipped({ id, folder }: Pick<Exercise, "id" | "folder">): boolean {
  return Object.hasOwn(SHIPPED, id) && [packagePath(), packagePath("exercises", id)].includes(folder);
}
