import type { Case, Outcome, TaskId } from "../../skeleton/checks/case.js";

/** The right outcomes of a case. The judge is handed this, and never sees the reference. */
export type Expected = (task: TaskId, question: Case) => Outcome[];
