// The exercise's own code, which submissions are compared with.
import type { CodeSubmission } from "../../contracts/submission.js";
import type { Examples, Vocabulary } from "../../exercise/exercise.js";
import { type Code, passagesOf, wordsOf, workOf } from "./work.js";

const FEWEST_FINGERPRINTS = 60;

export class KnownCode {
  readonly reference: Code;
  private referencePassages?: Set<string>;

  constructor(
    private readonly vocabulary: Vocabulary,
    readonly examples: Pick<Examples, "reference" | "idle">,
  ) {
    this.reference = this.codeOf(examples.reference);
  }

  codeOf({ language, files }: CodeSubmission): Code {
    return { language, files, vocabulary: this.vocabulary };
  }

  /** The fingerprints of the skeleton, which everybody has. */
  given(): Set<number> {
    return new Set(this.examples.idle.flatMap((submission) => [...workOf(this.codeOf(submission)).fingerprints]));
  }

  /** Whether the code differs from the reference only in names, comments, layout and the order of its functions. */
  isCopyOfReference(submission: CodeSubmission): boolean {
    const code = this.codeOf(submission);
    this.referencePassages ??= new Set(Array.from(passagesOf(this.reference), (passage) => String(wordsOf(passage))));
    // Every full score is asked about, and nearly all of them differ in their first function.
    for (const passage of passagesOf(code)) if (!this.referencePassages.has(String(wordsOf(passage)))) return false;
    const { shape, fingerprints } = workOf(code);
    // A solution of a few lines is the same for everybody who finds it.
    return shape === workOf(this.reference).shape && fingerprints.length >= FEWEST_FINGERPRINTS;
  }
}
