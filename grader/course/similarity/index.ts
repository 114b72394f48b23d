import type { ResultRow } from "../../common/result.js";
import type { Submission } from "../../common/submission.js";

/** Collects a class's code while it is graded, and then ranks the pairs that are most alike. */
export class Similarity {
  private readonly works = new Map<string, { submission: Submission; group?: string }>();

  /** Submissions with the same `group` are meant to be alike, and are not paired. A repeated id replaces the first. */
  add(submission: Submission, group?: string): void {
    this.works.set(submission.id, { submission, group });
  }

  /** The page, for a file beside `results.json`. The rows give it names and links. */
  render(_rows: ResultRow[]): string {
    throw new Error("The similarity page is not written yet.");
  }
}
