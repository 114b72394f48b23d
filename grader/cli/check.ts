import picocolors from "picocolors";
import { withGrader } from "../assemble.js";
import { proveSuite } from "../check/check.js";
import { mutantsOf } from "../check/mutants.js";
import type { Proof } from "../check/proof.js";
import { textOptions } from "../report/terminal.js";
import { EXIT } from "./exit-codes.js";
import type { SuiteArguments } from "./options.js";
import { startProgress } from "./progress.js";

export async function checkCommand(args: SuiteArguments): Promise<number> {
  const proofs = await withGrader(args, async (grader) => {
    const { exercise, runners } = grader;
    const [suite, examples] = [await grader.suite(), await exercise.examples()];
    for (const notice of exercise.notices?.() ?? []) process.stderr.write(`${notice}\n`);
    const mutants = mutantsOf(examples.toMutate, exercise.bindings[0].setup.subjects);
    const progress = await startProgress(
      [examples.idle, examples.right, examples.wrong, mutants].flat().length,
      "Checking",
    );
    return proveSuite({ suite, examples, mutants, runners, onStep: progress.step }).finally(progress.stop);
  });

  const holds = proofs.every(({ problems }) => problems.length === 0);
  process.stdout.write(`${render(proofs)}\n\n${holds ? "The check passed." : "The check failed."}\n`);
  return holds ? EXIT.ok : EXIT.failed;
}

/** The notes come first, so that the verdicts are what stays on the screen. */
function render(proofs: Proof[]): string {
  const { green, red, dim } = picocolors.createColors(textOptions().colour);
  const notes = proofs.flatMap((proof) => proof.notes ?? []).map((note) => dim(note));
  const verdicts = proofs.flatMap(({ claim, problems }) => [
    `${problems.length === 0 ? green("✓") : red("✗")} ${claim}`,
    ...problems.flatMap((problem) => problem.split("\n")).map((line) => `    ${line}`),
  ]);
  return [...notes, ...(notes.length > 0 ? [""] : []), ...verdicts].join("\n");
}
