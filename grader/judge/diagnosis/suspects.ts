// Gives each failure of the public checks its suspect lines.
import type { Suspect } from "../../contracts/result.js";
import type { SourceFile } from "../../contracts/submission.js";
import { type Clue, whereItStopped } from "./clues.js";
import type { Explanation, Inquiry } from "./explainer.js";
import { lineAt } from "./frames.js";
import { sceneOf } from "./scene.js";

export const MAX_SUSPECTS = 3;

/** `explanations` are by the ids of their checks. Checks that fail for one reason share their lines, and one run. */
export async function addSuspects(explanations: Map<string, Explanation>, inquiry: Inquiry): Promise<void> {
  for (const explanation of explanations.values()) {
    const same = explanation.sameAs === undefined ? undefined : explanations.get(explanation.sameAs);
    const suspects = same ? same.failure.suspects : await suspectsOf(explanation, inquiry);
    if (suspects?.length) explanation.failure = { ...explanation.failure, suspects };
  }
}

async function suspectsOf({ case: shown, fault, clues }: Explanation, inquiry: Inquiry): Promise<Suspect[]> {
  if (shown === undefined) return [];
  const scene = await sceneOf(shown, fault, inquiry);
  const stopped = fault.kind === "error" ? whereItStopped(scene, fault.error) : [];
  const isEndless = fault.kind === "error" && fault.error.kind === "timeout";
  const found = isEndless ? [] : (clues?.(scene) ?? []);
  return toSuspects([...found.filter(({ beforeError }) => beforeError), ...stopped, ...found], inquiry.files);
}

/** The first clue of each line. A place that is not in the student's files is left out. */
function toSuspects(clues: Clue[], files: SourceFile[]): Suspect[] {
  return clues
    .filter(
      ({ at }, index) => clues.findIndex((other) => other.at.file === at.file && other.at.line === at.line) === index,
    )
    .map(({ at: { file, line }, evidence }) => ({ file, line, text: lineAt({ file, line }, files), ...evidence }))
    .filter(({ text }) => text)
    .slice(0, MAX_SUSPECTS);
}
