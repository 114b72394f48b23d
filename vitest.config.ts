import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

/** What `npm run test:long` runs and `npm test` leaves out: tests that start many commands, a browser or a whole project. */
const LONG = [
  "docs",
  "action/{action,authored}",
  "authoring/{check,folder-mistakes,grading}",
  "cli/limits",
  "course/{decisions,exports,faults,lms,regrade,repositories}",
  "feedback/layout",
  "game/{rules,scripts,terminal,web}",
  "gradescope/{authored,autograder,setup}",
  "handout/{authored,course,end-to-end,local-tests,same-points,update,write}",
  "java/{cheating,checks.fuzz,compile-errors,isolation,jvm,library,repositories,terms,wall}",
  "judge/{check,configuration,hidden,other-styles}",
  "messages/chinese",
  "package/{completion,library,start}",
  "pages/{class-page,report,reproduce,reproduce-java}",
  "review/{batch,page,server}",
  "runners/same-result",
  "sandbox/{bad-input,compiler,syntax.fuzz}",
  "similarity/page",
  "suspects/{hints,lines}",
  "variants/{check,grading,handout}",
  "watch/watch",
].map((name) => `tests/${name}.test.ts`);

/** For every command that runs tests. */
export const SETTINGS = {
  // By default one core is left free, which on two cores halves the speed.
  maxWorkers: Math.min(4, availableParallelism()),
  // Only a guard against a hang: tests start real processes, and must pass on a busy machine.
  testTimeout: 300_000,
  hookTimeout: 300_000,
};

export default defineConfig({
  test: {
    ...SETTINGS,
    projects: [
      { extends: true, test: { name: "quick", include: ["tests/**/*.test.ts"], exclude: ["tests/data/**", ...LONG] } },
      { extends: true, test: { name: "long", include: LONG } },
    ],
  },
});
