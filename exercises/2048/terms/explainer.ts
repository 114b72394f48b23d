// Makes the explanation of a failure true of a term: it shows only what the term asks for, in the term's own words.
import type { Mistake } from "../../../grader/contracts/result.js";
import type { Explainer } from "../../../grader/judge/diagnosis/explainer.js";
import type { Case, Outcome } from "../cases/case.js";
import type { Failure, Move } from "../cases/failure.js";
import { hasTile, targetOf } from "../cases/trace.js";
import { type Code, worded } from "../messages/index.js";
import { hasPlainArray, type Term } from "./terms.js";

/** The sentences that speak of what a term does not have, and the term's own. With null, it has no such mistake. */
const OWN_SENTENCES: Partial<Record<Term, Partial<Record<string, Code | null>>>> = {
  sp24: { "2048.mistake.wrong-on-some-sides": "2048.sp24.wrong-on-some-sides" },
  sp25: {
    "2048.mistake.keeps-state": "2048.sp25.keeps-state",
    "2048.mistake.misses-merge.full-board": "2048.mistake.misses-merge",
    "2048.mistake.moves-nothing": "2048.sp25.moves-nothing",
    "2048.mistake.moves-wrong-way": "2048.sp25.moves-wrong-way",
    "2048.mistake.reads-empty-cell": null,
    "2048.mistake.swaps-column-and-row": "2048.sp25.swaps-column-and-row",
    "2048.mistake.wrong-on-some-sides": "2048.sp25.wrong-on-some-sides",
  },
};

/** `fields` are those that the term's task compares. */
export function inTerm<C extends Case>(
  term: Term,
  fields: string[],
  usual: Explainer<C, Outcome>,
): Explainer<C, Outcome> {
  const asked = (outcome: Outcome): Outcome => ({
    ...outcome,
    changed: fields.includes("changed") ? outcome.changed : undefined,
    gained: fields.includes("gained") ? outcome.gained : undefined,
  });
  return {
    async explain(failed, inquiry) {
      const explanation = await usual.explain(failed, inquiry);
      const found = explanation.failure as Failure;
      const failure: Failure = {
        ...found,
        term,
        bestScore: term === "sp24" || hasPlainArray(term) ? undefined : found.bestScore,
        expected: asked(found.expected),
        actual: found.actual && asked(found.actual),
        mistake: mergesWithItself(found.replay?.moves ?? []) ?? (found.mistake && reworded(found.mistake, term)),
        replay: hasPlainArray(term) ? undefined : found.replay,
      };
      return { ...explanation, failure };
    },
  };
}

/** Only Spring 2024's board lets a tile do that, and whatever else the case shows then follows from it. */
function mergesWithItself(moves: Move[]): Mistake | undefined {
  const move = moves.find(
    (each) => each.effect === "merged" && hasTile(each) && String(targetOf(each)) === String(each.from),
  );
  const values = move && { line: move.line ?? 0, value: move.value, cell: `(${move.to.join(", ")})` };
  return values && { id: "moves-onto-own-cell", ...worded("2048.sp24.moves-onto-own-cell", values) };
}

function reworded(mistake: Mistake, term: Term): Mistake | undefined {
  const code = OWN_SENTENCES[term]?.[mistake.code ?? ""];
  if (code === undefined) return mistake;
  return code === null ? undefined : { id: mistake.id, ...worded(code, mistake.values) };
}
