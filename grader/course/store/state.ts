// What a folder remembers between batches: `state.json` as the last one finished, and a journal of what was saved since.
import { appendFileSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { codeOf, fileProblem, GraderError } from "../../common/errors.js";
import { compareText } from "../../common/text.js";
import { validatorOf } from "../../files/schema.js";
import { cannotWrite, writeAtomically } from "../../files/write.js";
import type { ScoreRecord } from "../regrade.js";
import { OUTPUT } from "./layout.js";

/** What was written for one student. */
export interface Saved {
  id: string;
  /** The points of each attempt, by a fingerprint of its files, the suite and the grader. */
  earned: Record<string, number>;
  /** The key in `earned` of the attempt that the files describe. Absent after a `grader-error`, which is always tried again. */
  shown?: string;
  /** The name of the report in `return/`. */
  returned: string;
  /** That report shows the cases of hidden checks. */
  showsHidden?: true;
  /** The language of the reports, where that is not English. */
  locale?: string;
  /** Fingerprints of `result.json`, `report.html` and the report in `return/`. */
  hashes: [string, string, string];
}

/** As `schemas/state.schema.json` describes it. Each line of the journal is one, with a single student. */
export interface State {
  schemaVersion: 1;
  saved: Saved[];
  /** Each student's score, also of those who have left the class. */
  standings?: ScoreRecord[];
  /** The scores that this batch lowered by leaving out `--never-lower`, so that the next can bring them back. */
  lowered?: ScoreRecord[];
  /** Which of its optional inputs the batch had, such as `roster`. Release 0.1.0 did not store this. */
  given?: string[];
  /** The files about the whole class that not every batch writes. */
  written?: string[];
  /** A fingerprint of the reports in `return.zip`, and of the ZIP itself. */
  zipped?: string;
}

export class Memory {
  readonly saved = new Map<string, Saved>();
  /** Every name in `return/` that a batch here has used. */
  readonly returned = new Set<string>();
  /** What the last run left. Scores are compared with it, however often this run finishes. */
  readonly finished?: State;
  /** What is in `state.json` now. */
  latest?: State;
  /** A batch has finished here, but what it left cannot be read. */
  readonly isDamaged: boolean;
  private readonly statePath: string;
  private readonly journalPath: string;

  constructor(out: string) {
    this.statePath = join(out, OUTPUT.state, "state.json");
    this.journalPath = join(out, OUTPUT.state, "journal.jsonl");
    const text = readIfThere(this.statePath);
    this.finished = parseState(text ?? "");
    this.latest = this.finished;
    this.isDamaged = text !== undefined && this.finished === undefined;
    const journal = (readIfThere(this.journalPath) ?? "").split("\n").filter(Boolean).map(parseState);
    for (const state of [this.finished, ...journal]) for (const saved of state?.saved ?? []) this.remember(saved);
  }

  record(saved: Saved): void {
    try {
      // The line break comes first, to end a line that a full disk cut short.
      appendFileSync(this.journalPath, `\n${JSON.stringify({ schemaVersion: 1, saved: [saved] } satisfies State)}`);
    } catch (error) {
      throw cannotWrite(this.journalPath, error);
    }
    this.remember(saved);
  }

  finish(state: Omit<State, "schemaVersion" | "saved">): void {
    const saved = [...this.saved.values()].sort((a, b) => compareText(a.id, b.id));
    const whole: State = { schemaVersion: 1, saved, ...state };
    writeAtomically(this.statePath, JSON.stringify(whole));
    this.latest = whole;
    rmSync(this.journalPath, { force: true });
  }

  private remember(saved: Saved): void {
    this.saved.set(saved.id, saved);
    this.returned.add(saved.returned);
  }
}

function readIfThere(path: string): string | undefined {
  try {
    return readFileSync(path, "utf8");
  } catch (error) {
    if (codeOf(error) === "ENOENT") return undefined;
    throw new GraderError(`Cannot read ${path}: ${fileProblem(error)}. Fix that and run again.`);
  }
}

/** Undefined for a state that is cut short or of another version. Its students are then graded again. */
function parseState(text: string): State | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return validatorOf<State>("state")(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
