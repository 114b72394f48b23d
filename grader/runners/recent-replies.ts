import type { Ran } from "./protocol.js";

const KEPT_PER_KEY = 3;

/**
 * Right solutions all observe the same on the same cases, to the byte. A reply that has just been seen is therefore
 * not parsed and checked again, and since it is the same object, nor is what is worked out from it.
 */
export class RecentReplies {
  private readonly byKey = new Map<string, { line: Buffer; reply: Ran }[]>();

  find(key: string, line: Buffer): Ran | undefined {
    return this.byKey.get(key)?.find((recent) => recent.line.equals(line))?.reply;
  }

  keep(key: string, line: Buffer, reply: Ran): void {
    const others = this.byKey.get(key)?.filter((recent) => recent.reply !== reply) ?? [];
    this.byKey.set(key, [{ line, reply }, ...others].slice(0, KEPT_PER_KEY));
  }
}
