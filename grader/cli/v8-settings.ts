// How V8 is set while a command runs.
// Its optimising compiler works on a core that the runners need, and in a short command it finishes too late to help.
import { setFlagsFromString } from "node:v8";

/** For one submission: a filter that no function passes. Node 22 cannot fully undo the plainer `--no-opt`. */
export function withoutOptimiser<T>(work: () => Promise<T>): Promise<T> {
  return withFlag("--turbo-filter=~", "--turbo-filter=*", work);
}

/** For a class: a function has to run twenty times as long before it is optimised. Only Node 20 has this setting. */
export function withLateOptimiser<T>(work: () => Promise<T>): Promise<T> {
  if (!process.versions.v8.startsWith("11.")) return work();
  return withFlag("--interrupt-budget=1351680", "--interrupt-budget=67584", work);
}

/**
 * For a class: the heap may double between two full collections. Left alone it grows fourfold, which for thousands of
 * students is hundreds of megabytes of garbage.
 */
export function withSmallHeap<T>(work: () => Promise<T>): Promise<T> {
  return withFlag("--heap-growing-percent=100", "--heap-growing-percent=0", work);
}

/** The default is put back, since V8 refuses bytecode that was kept under other flags than a run starts with. */
function withFlag<T>(flag: string, byDefault: string, work: () => Promise<T>): Promise<T> {
  setFlagsFromString(flag);
  return work().finally(() => setFlagsFromString(byDefault));
}
