// Finds real processes, through Linux's /proc.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

export const CAN_LIST_PROCESSES = existsSync("/proc/self/stat");
if (!CAN_LIST_PROCESSES) process.stderr.write("SKIPPED: the tests that look for processes, which need /proc.\n");

function inspect(pid: number) {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    if (fields[0] === "Z") return undefined;
    const command = readFileSync(`/proc/${pid}/cmdline`, "utf8").replaceAll("\0", " ");
    return { pid, parent: Number(fields[1]), cpuMs: 10 * (Number(fields[11]) + Number(fields[12])), command };
  } catch {
    return undefined;
  }
}

/** Every living process below this one. */
export function processesBelow(pid: number | undefined) {
  const all = readdirSync("/proc").flatMap((name) => (/^\d+$/.test(name) ? (inspect(Number(name)) ?? []) : []));
  const found = all.filter(({ parent }) => parent === pid);
  for (const above of found) found.push(...all.filter(({ parent }) => parent === above.pid));
  return found;
}

/** The first truthy answer. The limit is only a guard against a hang. */
export async function until<T>(what: string, look: () => T, limitMs = 120_000) {
  for (const end = Date.now() + limitMs; Date.now() < end; await sleep(20)) {
    const answer = look();
    if (answer) return answer;
  }
  throw new Error(`Waited in vain for ${what}.`);
}

export function untilGone(processes: { pid: number }[]) {
  return until("the processes to end", () => processes.every(({ pid }) => inspect(pid) === undefined), 30_000);
}
