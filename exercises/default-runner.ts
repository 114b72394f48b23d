/** The worker in `dist/` that runs TypeScript submissions to the default exercise. It is started before that is loaded. */
export const DEFAULT_RUNNER = "2048-runner.cjs";
