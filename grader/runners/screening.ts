import type { LimitFunction } from "p-limit";
import type { Pool } from "./pool.js";
import type { FileText, Setup } from "./protocol.js";
import { CPU_LIMIT_MS } from "./watchdog.js";

const GROUP_SIZE = 25;

interface Waiting {
  file: FileText;
  settle: (stubs: string[] | undefined) => void;
}

export interface Ticket {
  /** The stubs of a submission that has no type error. Undefined means that it has to be checked alone. */
  stubs: Promise<string[] | undefined>;
  /** Its turn to run has come, so it waits no longer for others to join it. */
  call(): void;
}

/** Type-checks the submissions that are waiting for a runner in groups, which costs a quarter as much as one by one. */
export class Screening {
  private waiting: Waiting[] = [];

  constructor(
    private readonly checkers: Pool,
    private readonly limit: LimitFunction,
    private readonly setup: Setup,
  ) {}

  enter(files: FileText[]): Ticket {
    if (files.length > 1) return { stubs: Promise.resolve(undefined), call: () => undefined };
    const queue = this.waiting;
    const stubs = new Promise<string[] | undefined>((settle) => queue.push({ file: files[0], settle }));
    return { stubs, call: () => this.screenAll(queue) };
  }

  private screenAll(queue: Waiting[]): void {
    if (queue === this.waiting) this.waiting = [];
    while (queue.length > 0) {
      const group = queue.splice(0, GROUP_SIZE);
      // Whatever goes wrong is met again by the submission that caused it, when that is checked alone.
      const found = group.length > 1 ? this.limit(() => this.screen(group)).catch(() => []) : Promise.resolve([]);
      for (const [index, { settle }] of group.entries()) void found.then((stubs) => settle(stubs[index] ?? undefined));
    }
  }

  private async screen(group: Waiting[]): Promise<(string[] | null)[]> {
    const checker = await this.checkers.take();
    const reply = await checker.ask(
      { type: "screen", setup: this.setup, files: group.map(({ file }) => file) },
      { cpuMs: CPU_LIMIT_MS / 2 },
    );
    this.checkers.giveBack(checker);
    return reply.type === "screened" ? reply.stubs : [];
  }
}
