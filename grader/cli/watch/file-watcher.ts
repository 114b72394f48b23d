import { type FSWatcher, watch } from "chokidar";

/** Saving takes an editor several steps, and "save all" several files. */
const MS_TO_SETTLE = 8;

/** A pause that is cut short when the system reports that one of some files has changed. */
export class FileWatcher {
  private watcher?: FSWatcher;
  private watched = "";
  private hinted = false;
  private timer?: NodeJS.Timeout;
  private wake?: () => void;

  constructor(private readonly signal: AbortSignal) {
    signal.addEventListener("abort", () => this.wake?.());
  }

  async follow(files: string[]): Promise<void> {
    if (files.length === 0 || files.join("\0") === this.watched) return;
    await this.close();
    this.watched = files.join("\0");
    this.watcher = watch(files, { ignoreInitial: true, atomic: false })
      .on("all", this.hint)
      // A file may have been saved while the watcher was starting.
      .on("ready", this.hint)
      // Where the system allows no more watchers, the regular looks still find each save.
      .on("error", () => undefined);
  }

  /** Until just after the next event, or for `ms` at most. False once it is time to stop. */
  async wait(ms: number): Promise<boolean> {
    if (this.signal.aborted) return false;
    await new Promise<void>((resolve) => {
      this.wake = resolve;
      this.timer = setTimeout(resolve, this.hinted ? MS_TO_SETTLE : ms);
    });
    clearTimeout(this.timer);
    this.wake = undefined;
    this.hinted = false;
    return !this.signal.aborted;
  }

  async close(): Promise<void> {
    await this.watcher?.close();
  }

  private readonly hint = (): void => {
    if (this.wake && !this.hinted) {
      clearTimeout(this.timer);
      this.timer = setTimeout(this.wake, MS_TO_SETTLE);
    }
    this.hinted = true;
  };
}
