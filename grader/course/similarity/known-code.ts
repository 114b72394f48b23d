// The exercise's own code, which submissions are compared with.
import type { CodeSubmission } from "../../contracts/submission.js";
import type { Examples, Vocabulary } from "../../exercise/exercise.js";
import { type Code, workOf } from "./work.js";

const FEWEST_FINGERPRINTS = 60;

export class KnownCode {
  readonly reference: Code;
  private referenceShape?: string;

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
    const reference = this.referenceShape ?? workOf(this.reference).shape;
    this.referenceShape = reference;
    const { shape, fingerprints } = workOf(this.codeOf(submission));
    // A solution of a few lines is the same for everybody who finds it.
    return shape === reference && fingerprints.length >= FEWEST_FINGERPRINTS;
  }
}
