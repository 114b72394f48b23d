import type { CourseTotal } from "../contracts/result.js";
import type { Settings } from "../suite/config.js";

/** What the course makes of the points of all its checks. */
export function courseTotal(maxScore: number, { scaleTo, manual }: Settings = {}): CourseTotal {
  return { maxScore, scaleTo, byHand: manual?.reduce((sum, { points }) => sum + points, 0) };
}
