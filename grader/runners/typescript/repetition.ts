// Knows an endless loop long before its steps run out. The sandbox has no input, so a call that brings all of memory
// back to what it was will do so for ever. Most endless loops do: they forgot to change something.
import { type Snapshot, takeSnapshot } from "./snapshot.js";

/** Ordinary calls end within a tick, and so never pay for a copy of memory. */
const FIRST_COPY = 4;
/** Memory does not hold the place in the running function, so two empty loops in a row could pass for one return. */
const RETURNS = 3;
/** Code that needs more than this is building something, and copies of it would be costly. */
const MAX_BYTES = 16 * 2 ** 20;

/** Brent's search for a cycle: memory is compared with a copy, which is made anew each time that the ticks double. */
export class Repetition {
  /** The tick of its call at which the copy was made. */
  copiedAt = 0;
  private copy?: Snapshot;
  private ticks = 0;
  private returns = 0;
  /** It is kept from call to call, so that slow code is copied only a few times in a whole run. */
  private nextCopy = FIRST_COPY;

  constructor(private readonly buffer: () => ArrayBufferLike) {}

  beginCall(): void {
    this.copy = undefined;
    this.ticks = 0;
    this.returns = 0;
  }

  /** True once the call is known not to end. */
  tick(): boolean {
    const memory = new Uint8Array(this.buffer());
    if (memory.length > MAX_BYTES) return false;
    this.ticks++;
    if (this.copy && isBackAt(this.copy, memory)) {
      this.returns++;
      this.nextCopy = this.ticks + this.copiedAt + 1;
    } else if (this.ticks >= this.nextCopy) {
      this.copy = takeSnapshot(memory);
      this.copiedAt = this.ticks;
      this.returns = 0;
      this.nextCopy = 2 * this.ticks;
    }
    return this.returns >= RETURNS;
  }
}

function isBackAt(copy: Snapshot, memory: Uint8Array): boolean {
  return (
    copy.every(({ offset, bytes }) => Buffer.compare(bytes, memory.subarray(offset, offset + bytes.length)) === 0) &&
    // What the copy leaves out was zero, and has to be so still.
    takeSnapshot(memory).every(({ bytes }, at) => bytes.length === copy[at].bytes.length)
  );
}
