/** The modules of Node's that a submission may import. The sandbox has its own versions of them. */
export const NODE_MODULE_NAMES = [
  "assert",
  "assert/strict",
  "buffer",
  "console",
  "crypto",
  "events",
  "os",
  "path",
  "perf_hooks",
  "process",
  "test",
  "timers",
  "url",
  "util",
] as const;

export type NodeModule = (typeof NODE_MODULE_NAMES)[number];
