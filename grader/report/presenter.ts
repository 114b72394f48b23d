// What the reports need to know about one kind of failure. `exercises/presenters.ts` chooses the one that fits.
import type { FailureBase, Result } from "../contracts/result.js";

export interface Presenter<F extends FailureBase = FailureBase> {
  /**
   * Names its templates, and begins the codes of its messages. A page includes whichever of these it has: `drawing.hbs`
   * and `legend.hbs` with `view`, `trace.hbs` with `traceView`, `style.css` and `script.js`.
   */
  id: string;
  accepts(failure: FailureBase): boolean;
  /** A heading for the problem, where there is a better one than the check's title. */
  headline?(failure: F): string | undefined;
  /** What was called, and each way in which the outcome was wrong, as sentences. */
  describe(task: string, failure: F): string[];
  /** The case and the difference, as lines of text that are safe for a terminal. */
  draw(failure: F, canvas: Canvas): string[];
  /** The same for a page. `yours` is the heading of what the code did. */
  view(failure: F, yours: string): object;
  /** What the code did on its way, for a page that has room for it. */
  traceView?(failure: F): object | undefined;
  test(failure: F, about: { language: Result["language"]; task: string; title: string }): TestToPaste | undefined;
  /** How hard the case is to take in, as numbers in order of importance. */
  weigh(failure: F): number[];
  /** The case is out of the ordinary, so the other problems come first. */
  canWait?(failure: F): boolean;
  /** Without what only the student's own report shows. A batch keeps these for the whole class. */
  abridge(failure: F): F;
}

export interface Canvas {
  width: number;
  /** Makes a part that differs stand out. Colour is never the only cue. */
  mark?: (text: string) => string;
  /** Where grids do not all fit in a row, those that are to be compared stay side by side if they can. */
  keepsPairs?: boolean;
}

/** A file that a student can paste into their project to meet the failure in a debugger. */
export interface TestToPaste {
  file: string;
  code: string;
  /** What runs it. Without one, it has a main method. */
  command?: string;
}
