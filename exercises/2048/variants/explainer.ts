// Explains a failure under a variant. It names code that follows the ordinary rules, and takes away any other name whose
// sentence is no longer true. A handout runs this too, so it imports no solution.
import type { Mistake } from "../../../grader/contracts/result.js";
import type { Explainer, Explanation, FailedCheck, Inquiry } from "../../../grader/judge/diagnosis/explainer.js";
import type { AnsweredCase, Case, Field, Outcome, TaskId } from "../cases/case.js";
import { differs, mainField } from "../cases/compare.js";
import type { Check, FailedCase, Fault } from "../cases/engine-types.js";
import { WINNING_TILE } from "../cases/fair.js";
import { withLine } from "../cases/geometry.js";
import { boardBefore } from "../cases/history.js";
import { BoardExplainer } from "../diagnosis/explain.js";
import type { MistakeId } from "../diagnosis/mistakes.js";
import { worded } from "../messages/index.js";
import { type Changes, keeps, SLIDES } from "./changes.js";
import type { Claim } from "./claims.js";

export const ORDINARY_RULES = "ordinary-rules";

/** The outcome of one call under the ordinary rules, where it is known. */
export type OrdinaryOutcome = (question: Case) => Outcome | undefined;

/** What each mistake's sentence, and the way in which it is recognised, take for granted. */
const RESTS_ON: Record<MistakeId, Claim[]> = {
  "changes-board": [],
  "counts-non-neighbours": ["findsMove"],
  "fixed-size": [],
  "keeps-state": [],
  "leaves-gap": SLIDES,
  "merges-across-tile": ["keepsOrder", "mergesOnce"],
  "merges-twice": ["mergesOnce"],
  "merges-wrong-pair": ["leadingPair"],
  "misses-cells": ["findsEmptyCell", "findsWinningTile", "findsMove"],
  "misses-merge": ["keepsOrder", "alwaysMerges"],
  "misses-pairs": ["findsMove"],
  "moves-nothing": [],
  "moves-onto-different-tile": [],
  "moves-stale-tile": [],
  "moves-wrong-way": SLIDES,
  "swaps-column-and-row": SLIDES,
  "off-board": [],
  "perspective-not-reset": [],
  "reads-empty-cell": [],
  "reports-change-without-moving": ["reportsChange"],
  "reports-no-change": ["reportsChange"],
  "returns-non-boolean": [],
  "wrong-on-some-sides": ["sameOnEverySide"],
  "wrong-score": ["scoresNewTiles"],
};

/** The same for what is said of a suspect line. Without these clues, the engine's own still name lines. */
const CLUES_REST_ON: Record<TaskId, Claim[]> = {
  emptySpaceExists: ["findsEmptyCell"],
  maxTileExists: ["findsWinningTile"],
  atLeastOneMoveExists: ["findsMove"],
  tilt: [...SLIDES, "mergesOnce", "reportsChange", "sameOnEverySide"],
};

export class VariantExplainer implements Explainer<Case, Outcome> {
  private readonly usual: BoardExplainer;
  /** The checks that were lost to the ordinary rules. */
  private readonly named: Check[] = [];

  constructor(
    private readonly task: TaskId,
    private readonly changes: Changes,
    private readonly ordinary: OrdinaryOutcome,
  ) {
    this.usual = new BoardExplainer(task);
  }

  async explain(failed: FailedCheck<Case, Outcome>, inquiry: Inquiry<Case, Outcome>): Promise<Explanation> {
    const explanation = await this.usual.explain(failed, inquiry);
    const { failure, fault } = explanation;
    const clues = keeps(this.changes, CLUES_REST_ON[this.task]) ? explanation.clues : undefined;
    const shown = { case: explanation.case, fault } as FailedCase;

    const first = this.named.find(({ hidden }) => hidden === failed.check.hidden);
    if (this.isOrdinary(shown) && (first || (await this.followsOrdinaryRules(shown, inquiry)))) {
      this.named.push(failed.check);
      return { ...explanation, clues, sameAs: first?.id, failure: { ...failure, mistake: this.ordinaryRules() } };
    }
    // Another fault may look like the ordinary rules to the usual explainer, and must not be hidden under them.
    const sameAs = this.named.some(({ id }) => id === explanation.sameAs) ? undefined : explanation.sameAs;
    const mistake = failure.mistake && this.ifTrue(failure.mistake);
    return { ...explanation, clues, sameAs, failure: { ...failure, mistake } };
  }

  /** Whether the call that went wrong did what the ordinary rules ask. */
  private isOrdinary({ case: answered, fault }: FailedCase): boolean {
    if (fault.kind !== "wrong" || !this.changes.tasks.includes(this.task)) return false;
    const ordinary = this.ordinaryOutcome(answered, fault.step);
    return ordinary !== undefined && agree(ordinary, fault.actual, fault);
  }

  private ordinaryOutcome(answered: AnsweredCase, call: number): Outcome | undefined {
    return this.ordinary({
      board: boardBefore(answered, call),
      startScore: 0,
      sides: answered.sides.slice(call, call + 1),
    });
  }

  /**
   * Whether the code gives the ordinary answer on most boards where the rules differ. One slip can give it on a few, and
   * copied code often has faults of its own. Only boards like the shown one count, since other sides may be unwritten.
   */
  private async followsOrdinaryRules(
    { case: shown, fault }: FailedCase,
    { prober, checks, observed }: Inquiry<Case, Outcome>,
  ): Promise<boolean> {
    const firstCalls = checks.flatMap(({ id, cases }) =>
      (observed.get(id) ?? []).flatMap(({ outcomes: [actual] }, at) => (actual ? { asked: cases[at], actual } : [])),
    );
    const votes = firstCalls.flatMap(({ asked, actual }) => {
      const isAlike = asked.board.length === shown.board.length && asked.sides[0] === shown.sides.at(-1);
      const ordinary = isAlike ? this.ordinaryOutcome(asked, 0) : undefined;
      return ordinary && !agree(ordinary, asked.expected[0], fault) ? [agree(ordinary, actual, fault)] : [];
    });
    if (votes.filter(Boolean).length <= votes.length / 2) return false;

    // Code that does nothing, or gives one answer to everything, often agrees with the ordinary rules.
    const returned = firstCalls.flatMap(({ asked, actual }) => rightlyReturned(asked, actual));
    if (this.task === "tilt") return returned.includes(true);
    if (this.task !== "maxTileExists") return returned.includes(true) && returned.includes(false);
    // Below 2048, the ordinary answer to every board of a game is false.
    const won = await prober.alone({ board: withLine([WINNING_TILE], 0, "NORTH", 4), startScore: 0, sides: [] });
    return returned.includes(false) && won?.observation.outcomes[0]?.answer === true;
  }

  private ordinaryRules(): Mistake {
    const { winningTile } = this.changes;
    const isAboutTile = this.task === "maxTileExists" && keeps(this.changes, ["findsWinningTile"]);
    const sentence = isAboutTile
      ? worded("2048.mistake.ordinary-rules.tile", { value: winningTile })
      : worded("2048.mistake.ordinary-rules");
    return { id: ORDINARY_RULES, ...sentence };
  }

  private ifTrue(mistake: Mistake): Mistake | undefined {
    if (keeps(this.changes, RESTS_ON[mistake.id as MistakeId])) return mistake;
    // The name holds under any way of scoring, though its usual sentence does not.
    return mistake.id === "wrong-score" ? { id: mistake.id, ...worded("2048.mistake.wrong-score.variant") } : undefined;
  }
}

/** Whether two outcomes are the same in the main field, and in the one that the fault is about. */
function agree(a: Outcome, b: Outcome, fault: Fault): boolean {
  const main = mainField(a);
  return [main, fault.kind === "wrong" ? (fault.field as Field) : main].every((field) => !differs(field, a, b));
}

/** A predicate's answer, or whether a tilt had to change the board, if the code got that call right. */
function rightlyReturned({ expected: [right] }: AnsweredCase, actual: Outcome): unknown[] {
  return !differs(mainField(right), right, actual) ? [right.answer ?? right.changed] : [];
}
