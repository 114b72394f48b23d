import picocolors from "picocolors";
import { checkKit } from "../kit/check/check.js";
import { readExamples } from "../kit/check/examples.js";
import { mutantsOf } from "../kit/check/mutants.js";
import type { Proof } from "../kit/check/proof.js";
import { EXIT } from "./exit-codes.js";
import type { SuiteArguments } from "./options.js";
import { startProgress } from "./progress.js";
import { loadSuite, withRunners } from "./setting.js";
import { textOptions } from "./terminal.js";

export async function checkCommand(args: SuiteArguments): Promise<number> {
  const { suite, config } = await loadSuite(args);
  const examples = readExamples();
  const mutants = mutantsOf(examples.right);

  const progress = await startProgress([...Object.values(examples), mutants].flat().length, "Checking");
  const proofs = await withRunners(args, (runners) =>
    checkKit({ suite, config, examples, mutants, runners, onStep: progress.step }),
  ).finally(progress.stop);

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
