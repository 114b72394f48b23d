import { writeAutograder } from "../kit/gradescope/write.js";
import type { Visibility } from "../report/render-options.js";
import { inert } from "../report/text.js";
import { chooseSeed } from "../suite/seed.js";
import { EXIT } from "./exit-codes.js";
import type { SuiteArguments } from "./options.js";
import { loadSuite } from "./setting.js";

export interface GradescopeArguments extends SuiteArguments {
  file: string;
  java?: boolean;
  hiddenVisibility: Visibility;
}

export async function gradescopeCommand(args: GradescopeArguments): Promise<number> {
  const { file, java = false, hiddenVisibility } = args;
  const { suite, config } = await loadSuite(args);
  await writeAutograder(file, { config, seed: chooseSeed(args.seed, config), java, hiddenVisibility });
  const lines = [
    `Wrote ${inert(file)}, for ${java ? "TypeScript and Java" : "TypeScript (add --java for Java too)"}.`,
    `In Gradescope, give the assignment ${config?.value.scaleTo ?? suite.maxScore} autograder points, and upload the file under "Configure Autograder".`,
    "It holds a solution, your seed and your fixtures, so keep it from students.",
  ];
  process.stdout.write(`${lines.join("\n")}\n`);
  return EXIT.ok;
}
