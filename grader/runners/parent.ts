// A child process's link to the grader: lines on its standard streams. It ends when the grader has gone.
import { onEachLine } from "./lines.js";

export function die(): void {
  // The whole process group, so that the compiler's process goes too.
  process.kill(process.platform === "win32" ? process.pid : -process.pid, "SIGKILL");
}

export function tellParent(line: string): void {
  process.stdout.write(`${line}\n`);
}

export function listenToParent(onLine: (line: string) => void): void {
  process.stdout.on("error", die);
  onEachLine(process.stdin, (line) => onLine(line.toString()));
  process.stdin.on("end", die).on("error", die);
}
