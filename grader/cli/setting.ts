import { setFlagsFromString } from "node:v8";
import { prepareOutputFolder } from "../common/files.js";
import { DEFAULT_JOBS } from "../grader.js";
import { Runners } from "../runners/runners.js";
import { type Config, chooseSeed, readConfig } from "../suite/config.js";
import { buildSuite, type Suite } from "../suite/suite.js";
import { DEFAULT_OUT, type SuiteArguments } from "./options.js";

export function loadSuite(args: SuiteArguments): { suite: Suite; config?: Config } {
  const config = args.config === undefined ? undefined : readConfig(args.config);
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
