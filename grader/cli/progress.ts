export interface Progress {
  step(): void;
  stop(): void;
}

/** A bar on standard error when that is a terminal, and otherwise nothing. */
export async function startProgress(total: number, label: string): Promise<Progress> {
  if (!process.stderr.isTTY) return { step: () => undefined, stop: () => undefined };
  const { default: cliProgress } = await import("cli-progress");
  const format = `${label} {bar} {value}/{total}`;
  // `linewrap: true` leaves the terminal's settings alone, so Ctrl-C has nothing to restore.
  const bar = new cliProgress.SingleBar(
    { format, clearOnComplete: true, linewrap: true },
    cliProgress.Presets.shades_classic,
  );
  bar.start(total, 0);
  return { step: () => bar.increment(), stop: () => bar.stop() };
}
