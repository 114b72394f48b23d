// Classroom 50's `result.json`, in its format `classroom50/result/v1`.
import { GraderError } from "../common/errors.js";
import type { Result } from "../contracts/result.js";
import { inert } from "./lines.js";
import type { RenderOptions } from "./render-options.js";

/** The variables that Classroom 50's runner sets. Outside it these values stand in, so that the format can be tried. */
const STAND_INS = {
  CLASSROOM: "classroom",
  ASSIGNMENT: "assignment",
  ASSIGNMENT_TYPE: "individual",
  OWNER: "student",
  SUBMISSION_TAG: "submit/trial",
  COMMIT_URL: "about:blank",
  RELEASE_URL: "about:blank",
};

/** It takes whole numbers only, so the points are those that the code earned, before scaling. */
export function renderClassroom50(result: Result, { environment = {} }: RenderOptions = {}): string {
  if (result.score === null) {
    const cause = result.reason ?? result.tasks.find(({ score }) => score === null)?.error?.message ?? "";
    throw new GraderError(`There is no score for Classroom 50, because the grader failed. ${cause}`.trim());
  }
  const value = (name: keyof typeof STAND_INS): string => environment[name] || STAND_INS[name];
  // The runner replaces this with the commit's date. A trial has no date, and is the same on every run.
  const time = new Date(environment.SUBMISSION_TAG ? Date.now() : 0);
  const document = {
    schema: "classroom50/result/v1",
    classroom: value("CLASSROOM"),
    assignment: value("ASSIGNMENT"),
    assignment_type: value("ASSIGNMENT_TYPE"),
    owner: value("OWNER"),
    submission: value("SUBMISSION_TAG"),
    commit: value("COMMIT_URL"),
    release: value("RELEASE_URL"),
    review: environment.REVIEW_URL || value("COMMIT_URL"),
    datetime: time.toISOString().replace(/\.\d+Z$/, "Z"),
    score: result.score,
    "max-score": result.maxScore,
    tests: result.tasks.flatMap((task) =>
      task.checks.map((check) => ({
        "test-name": inert(`${task.id}: ${check.title}`),
        passed: check.status === "passed",
        score: check.score,
        "max-score": check.maxScore,
      })),
    ),
  };
  return `${JSON.stringify(document, null, 2)}\n`;
}

/** What the format could not use or did not get, as sentences for whoever set it up. */
export function classroom50Notices({ adjusted }: Result, { environment = {} }: RenderOptions): string[] {
  const missing = Object.keys(STAND_INS).filter((name) => !environment[name]);
  return [
    missing.length > 0 &&
      `Not set: ${missing.join(", ")}. The result has stand-ins for them, so it is only a trial. Classroom 50's runner sets them.`,
    adjusted !== undefined && 'Classroom 50 takes whole points, so "scaleTo" was not used.',
  ].filter((notice) => typeof notice === "string");
}
