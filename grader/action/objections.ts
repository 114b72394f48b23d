import { EXIT, exitCodeFor } from "../cli/exit-codes.js";
import type { Result } from "../contracts/result.js";
import { say } from "../messages/index.js";
import type { Inputs } from "./inputs.js";

export interface Verdict {
  exitCode: number;
  /** Why the step fails. They hold only task ids and numbers, so they can stand in Markdown. */
  objections: string[];
}

export function verdictOn(head: Result, base: Result | undefined, { minScore, failOnRegression }: Inputs): Verdict {
  const compared = failOnRegression ? base : undefined;
  if (head.score === null || compared?.score === null) {
    return {
      exitCode: EXIT.fault,
      objections: [say(head.score === null ? "github.no-head-score" : "github.no-base-score")],
    };
  }
  const isLow = exitCodeFor([head.score], minScore) !== EXIT.ok;
  const objections = [
    ...(isLow ? [say("github.below-minimum", { score: head.score, minimum: Number(minScore) })] : []),
    ...(compared ? regressions(head, compared) : []),
  ];
  return { exitCode: objections.length > 0 ? EXIT.failed : EXIT.ok, objections };
}

/** Task by task, so that a gain in one cannot hide a loss in another. */
function regressions(head: Result, base: Result): string[] {
  return head.tasks.flatMap(({ id, score }) => {
    const before = base.tasks.find((task) => task.id === id)?.score;
    return Number(score) < Number(before)
      ? [say("github.fell", { task: id, before: Number(before), score: Number(score) })]
      : [];
  });
}
