// Work is counted in QuickJS's ticks, about 10,000 jumps and calls each, which are the same on every machine.
import { CALL_STEPS, CALLS_BEGUN, CALLS_DONE, FIRST_RECORD } from "./guest/log.js";
import { Repetition } from "./repetition.js";

/** Enough for a lookup table of every line to be built when the file loads. */
const TICKS_TO_LOAD = 2000;
/** What the calls of a run may take beyond their own, all together: the same table may be built on its first use. */
const TICKS_IN_RESERVE = TICKS_TO_LOAD;
/** For all the calls of a run together. It ends slow code before the watchdog has to. */
const TICKS_PER_RUN = 12_000;
const TICKS_TO_GIVE_UP = 20;

const STEPS_PER_TICK = 10_000;

/** Thrown through the sandbox when its code keeps swallowing the interrupt, as a promise's executor can. */
export class IgnoredInterrupt extends Error {}

export class Budget {
  /** Once the steps have run out: how many calls of the set had returned by then. */
  spentAfter?: number;
  /** A call returned that needed the reserve. */
  reserveHelped = false;
  /** For a call that was stopped because it repeats itself: in how many ticks its loop takes up half of the time or more. */
  ticksToRepeat?: number;
  /** Set it to give each call fewer ticks than it would have. */
  ticksPerCall = Number.POSITIVE_INFINITY;
  private readonly repetition = new Repetition(() => this.log().buffer);
  private reserve: number;
  private overdrawnCall?: number;
  private call = 0;
  private leftForCall = TICKS_TO_LOAD;
  private leftForRun = TICKS_PER_RUN;

  constructor(
    private readonly log: () => Float64Array,
    hasReserve: boolean,
  ) {
    this.reserve = hasReserve ? TICKS_IN_RESERVE : 0;
  }

  beginSet(): void {
    this.log().fill(0, 0, CALL_STEPS).fill(0, FIRST_RECORD);
    this.call = -1;
  }

  /** Notes whether the first call of this set that drew on the reserve has returned. */
  endSet(): void {
    this.reserveHelped ||=
      this.overdrawnCall !== undefined && this.overdrawnCall <= (this.spentAfter ?? this.log()[CALLS_DONE]);
    this.overdrawnCall = undefined;
  }

  /** True when the code has to stop. */
  tick(): boolean {
    const log = this.log();
    if (this.spentAfter === undefined && log[CALLS_BEGUN] !== this.call) {
      this.call = log[CALLS_BEGUN];
      // A tick can fall in the driver's own steps, before it has said how many the first call may take.
      this.leftForCall = Math.max(1, Math.min(this.ticksPerCall, Math.ceil(log[CALL_STEPS] / STEPS_PER_TICK)));
      this.repetition.beginCall();
    }
    if (this.spentAfter === undefined && this.repetition.tick()) {
      this.ticksToRepeat = 2 * this.repetition.copiedAt;
      this.leftForCall = 0;
      this.reserve = 0;
    }
    if (this.leftForCall === 0 && this.call > 0 && this.reserve > 0) {
      this.reserve--;
      this.leftForCall++;
      this.overdrawnCall ??= this.call;
    }
    const left = Math.min(--this.leftForCall, --this.leftForRun);
    if (left >= 0) return false;
    this.spentAfter ??= log[CALLS_DONE];
    if (left < -TICKS_TO_GIVE_UP) throw new IgnoredInterrupt();
    return true;
  }
}
