import { setFlagsFromString } from "node:v8";
import { prepareOutputFolder } from "../common/files.js";
import { DEFAULT_JOBS } from "../grader.js";
import { Runners } from "../runners/runners.js";
import type { Config } from "../suite/config.js";
import { chooseSeed } from "../suite/seed.js";
import { buildSuite, type Suite } from "../suite/suite.js";
import { DEFAULT_OUT, type SuiteArguments } from "./options.js";

export async function loadSuite(args: SuiteArguments): Promise<{ suite: Suite; config?: Config }> {
  // Reading a configuration needs the library of time zones, which is slow to load.
  const config = args.config === undefined ? undefined : (await import("../suite/config.js")).readConfig(args.config);
  return { suite: buildSuite(config, chooseSeed(args.seed, config)), config };
}

/** No child process outlives `work`. */
export async function withRunners<T>(
  { jobs = DEFAULT_JOBS }: SuiteArguments,
  work: (runners: Runners, jobs: number) => Promise<T>,
  { brief = false } = {},
): Promise<T> {
  // V8's optimising compiler would only take a core from the runners.
  if (brief) setFlagsFromString("--no-opt");
  const runners = new Runners(jobs, { brief });
  try {
    return await work(runners, jobs);
  } finally {
    await runners.close();
  }
}

export function outputFolder(out: string | undefined): string {
  prepareOutputFolder(out ?? DEFAULT_OUT, { ignoredByGit: out === undefined });
  return out ?? DEFAULT_OUT;
}
