import { type SpawnOptions, spawn } from "node:child_process";
import { text } from "node:stream/consumers";

/** Runs any program to its end. `env` is added to this process's. */
export async function run(command: string, args: string[], { env, ...options }: SpawnOptions = {}) {
  const child = spawn(command, args, {
    stdio: ["ignore", "pipe", "pipe"],
    env: { ...process.env, TILTGRADE_SEED: undefined, ...env },
    ...options,
  });
  const ended = new Promise<number | null>((resolve, reject) => child.on("close", resolve).on("error", reject));
  const [code, stdout, stderr] = await Promise.all([ended, text(child.stdout), text(child.stderr)]);
  return { code, stdout, stderr };
}

/** Its standard output. A failure throws, with all that it printed. */
export async function succeed(command: string, args: string[], options?: SpawnOptions) {
  const { code, stdout, stderr } = await run(command, args, options);
  if (code !== 0) throw new Error(`${command} ${args.join(" ")} ended with ${code}:\n${stdout}${stderr}`);
  return stdout;
}
