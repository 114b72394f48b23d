import { withGrader } from "../assemble.js";
import { UsageError } from "../common/errors.js";
import { writeAutograder } from "../gradescope/write.js";
import { askedLocale } from "../messages/locales.js";
import type { Visibility } from "../report/render-options.js";
import { inert } from "../report/text.js";
import { OLDEST_JDK } from "../runners/java/jdk.js";
import type { Settings } from "../suite/config.js";
import { EXIT } from "./exit-codes.js";
import type { SuiteArguments } from "./options.js";

const BATCH_SETTINGS = [
  "roster",
  "rosterColumns",
  "overrides",
  "reviews",
  "manual",
  "attempts",
  "repositories",
  "neverLower",
  "similarity",
  "releaseHidden",
] as const;

export interface GradescopeArguments extends SuiteArguments {
  file: string;
  locale?: string;
  java?: boolean;
  jdk?: string;
  hiddenVisibility: Visibility;
}

export async function gradescopeCommand(args: GradescopeArguments): Promise<number> {
  const { file, hiddenVisibility } = args;
  const jdk = readJdk(args);
  const java = args.java ?? jdk !== undefined;
  const lines = await withGrader(args, async (grader) => {
    const { exercise, config, seed } = grader;
    const { maxScore, scaleTo = maxScore } = await grader.course();
    await writeAutograder(file, {
      exercise,
      config,
      seed: String(seed),
      locale: askedLocale(args.locale, config?.value.locale),
      java,
      jdk,
      hiddenVisibility,
    });
    const takesJava = exercise.bindings.some(({ source }) => source.language === "java");
    const languages = java ? "TypeScript and Java" : `TypeScript${takesJava ? " (add --java for Java too)" : ""}`;
    return [
      `Wrote ${inert(file)}, for ${languages}.`,
      `In Gradescope, give the assignment ${scaleTo} autograder points, and upload the file under "Configure Autograder".`,
      "It holds a solution, your seed and your fixtures, so keep it from students.",
      ...unusedSettings(config?.value),
    ];
  });
  process.stdout.write(`${lines.join("\n")}\n`);
  return EXIT.ok;
}

function unusedSettings(settings: Settings = {}): string[] {
  const names = [
    ...BATCH_SETTINGS.filter((name) => settings[name] !== undefined),
    ...(settings.late?.slipDaysFrom === undefined ? [] : ["late.slipDaysFrom"]),
  ];
  return names.length === 0
    ? []
    : [`Only "tiltgrade batch" uses these settings, and Gradescope does not: ${names.join(", ")}.`];
}

function readJdk({ jdk, java }: GradescopeArguments): number | undefined {
  if (jdk === undefined) return undefined;
  if (java === false) throw new UsageError("--jdk installs Java, and --no-java does not. Leave one of them out.");
  if (/^\d\d$/.test(jdk) && Number(jdk) >= OLDEST_JDK) return Number(jdk);
  throw new UsageError(`--jdk cannot be "${jdk}". Give a whole number from ${OLDEST_JDK} up, such as --jdk 21.`);
}
