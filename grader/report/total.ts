import type { Result } from "../contracts/result.js";
import { paragraph, say } from "../messages/index.js";

/** How the total of a result relates to the course's. Empty where it is the course's, or has been scaled to it. */
export function totalNotice({ maxScore, course, adjusted }: Pick<Result, "maxScore" | "course" | "adjusted">): string {
  if (course === undefined) return "";
  const { maxScore: all, scaleTo = all, byHand = 0 } = course;
  return paragraph(
    maxScore !== all && say("total.part", { points: maxScore, all }),
    scaleTo !== all && adjusted?.maxScore !== scaleTo && say("total.scaled", { all, scaleTo }),
    byHand > 0 && say("total.by-hand", { byHand, total: scaleTo + byHand }),
  );
}
