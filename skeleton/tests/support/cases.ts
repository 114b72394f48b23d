import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Task, TaskId } from "../../checks/case.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** A task's public checks with their answers, and how much of it is hidden. `tiltgrade handout` writes these. */
export interface PublicTask extends Task {
  schemaVersion: 1;
  hidden: { checks: number; points: number };
}

export function readTask(task: TaskId): PublicTask {
  const path = `tests/cases/${task}.json`;
  try {
    return JSON.parse(readFileSync(join(ROOT, path), "utf8").trim());
  } catch {
    throw new Error(`${path} is missing or damaged. Copy it back from the original handout.`);
  }
}
