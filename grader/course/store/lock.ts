// Lets one batch at a time write to a folder. A library's lock would make a killed run's successor wait for it to age.
import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { codeOf, GraderError, UsageError } from "../../common/errors.js";
import { sha256 } from "../../common/hash.js";
import { OUTPUT } from "./layout.js";

const BEAT_MS = 500;
/** A holder that cannot be seen to be dead, such as one on another machine, is given this long to show a beat. */
const SILENCE_MS = 15_000;
const CLAIM = /^run-(?<host>\w+)-(?<pid>\d+)-/;
const HOST = sha256(hostname()).slice(0, 8);

export interface Lock {
  /** An earlier run was killed here, and may have left temporary files. */
  wasAbandoned: boolean;
  /** Throws if another run has taken the folder, as it may while this one is suspended. */
  check(): void;
  release(): void;
}

/** Each run makes a file of its own and then looks for others', so two can never both find themselves alone. */
export async function lockFolder(out: string, signal?: AbortSignal): Promise<Lock> {
  const folder = join(out, OUTPUT.state);
  const own = `run-${HOST}-${process.pid}-${randomUUID()}`;
  const path = join(folder, own);
  const rivals = (): string[] => readdirSync(folder).filter((name) => CLAIM.test(name) && name !== own);
  mkdirSync(folder, { recursive: true });
  let wasAbandoned = false;
  for (;;) {
    for (const rival of rivals()) wasAbandoned = (await outlast(out, rival, signal)) || wasAbandoned;
    writeFileSync(path, "");
    if (rivals().length === 0) break;
    rmSync(path, { force: true });
    await sleep(100 * Math.random());
  }

  const beat = setInterval(() => touch(path), BEAT_MS).unref();
  return {
    wasAbandoned,
    check: () => {
      if (!existsSync(path))
        throw new GraderError(`Another batch has taken over ${out}, or it was removed. Run again.`);
    },
    release: () => {
      clearInterval(beat);
      rmSync(path, { force: true });
    },
  };
}

/** Returns once the claim is gone, with true if its holder did not remove it. */
async function outlast(out: string, claim: string, signal?: AbortSignal): Promise<boolean> {
  const path = join(out, OUTPUT.state, claim);
  const lastBeat = (): number | undefined => statSync(path, { throwIfNoEntry: false })?.mtimeMs;
  const { host, pid } = CLAIM.exec(claim)?.groups ?? {};
  const first = lastBeat();
  for (let waited = 0; waited < SILENCE_MS && (host !== HOST || isAlive(Number(pid))); waited += 100) {
    const latest = lastBeat();
    if (latest === undefined) return false;
    if (latest !== first) {
      const problem = `Another batch (process ${pid}) is writing to ${out}, or has it open for review.`;
      throw new UsageError(`${problem} Wait for it to end, or give another --out.`);
    }
    await sleep(100);
    signal?.throwIfAborted();
  }
  rmSync(path, { force: true });
  return true;
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

function touch(path: string): void {
  try {
    utimesSync(path, new Date(), new Date());
  } catch {
    // `check` reports a claim that is gone.
  }
}
