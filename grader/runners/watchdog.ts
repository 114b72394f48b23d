// The backstop for work that steps do not count, such as a loop inside a built-in or a compiler that hangs.
// It counts CPU time and not the clock, so that a busy machine cannot turn a right submission into a timeout.

export const CPU_LIMIT_MS = 10_000;
/** Only growth counts, so that nobody is blamed for memory that an earlier submission left in use. */
const GROWTH_LIMIT_BYTES = 640 * 1024 ** 2;
/** The first look comes after this long. */
export const UNWATCHED_MS = 1000;
const POLL_MS = 500;
/** Counted in polls, so that a machine that slept does not look like a stall. */
const STALL_POLLS = 16;
const PROGRESS_MS = 50;

/** The CPU time that is left for a task, shared by all of its requests. */
export interface Allowance {
  cpuMs: number;
}

export type Alarm = "exhausted" | "stalled";

/** Watches processes until the returned function is called. Most requests end before the first look. */
export function watch(pids: number[], allowance: Allowance, raise: (alarm: Alarm) => void): () => void {
  const cpuByPid = new Map<number, number>();
  let sinceProgress = { polls: 0, cpuMs: 0 };
  let firstBytes: number | undefined;
  let stopped = false;

  const poll = async (): Promise<void> => {
    const { cpuMs, bytes } = await measure(pids, cpuByPid);
    if (stopped) return;
    allowance.cpuMs -= cpuMs;
    firstBytes ??= bytes;
    sinceProgress = { polls: sinceProgress.polls + 1, cpuMs: sinceProgress.cpuMs + cpuMs };
    if (sinceProgress.cpuMs >= PROGRESS_MS) sinceProgress = { polls: 0, cpuMs: 0 };

    if (allowance.cpuMs <= 0 || bytes - firstBytes > GROWTH_LIMIT_BYTES) raise("exhausted");
    else if (sinceProgress.polls >= STALL_POLLS) raise("stalled");
    else timer = setTimeout(poll, POLL_MS);
  };
  let timer = setTimeout(poll, UNWATCHED_MS);

  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}

/** The CPU time used since the last look, and the memory in use now. */
async function measure(pids: number[], cpuByPid: Map<number, number>): Promise<{ cpuMs: number; bytes: number }> {
  const { default: pidusage } = await import("pidusage");
  const total = { cpuMs: 0, bytes: 0 };
  for (const pid of pids) {
    // A process that cannot be measured makes no progress, which ends as a stall and so is never held against a student.
    const usage = await pidusage(pid).catch(() => undefined);
    if (usage === undefined) continue;
    total.cpuMs += usage.ctime - (cpuByPid.get(pid) ?? usage.ctime);
    total.bytes += usage.memory;
    cpuByPid.set(pid, usage.ctime);
  }
  pidusage.clear();
  return total;
}
