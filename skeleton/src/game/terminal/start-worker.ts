import { spawn } from "node:child_process";
import type { Reply, StartWorker } from "../tasks/messages.js";

/** Runs your code in a process of its own, so that not even running out of memory can take the game down with it. */
export function inProcess(onPrint: (text: string) => void): StartWorker {
  return (code, onReply) => {
    const options = ["--max-old-space-size=256", "--input-type=commonjs", "-"];
    const child = spawn(process.execPath, options, { stdio: ["pipe", "pipe", "ignore", "ipc"] });
    const onEnd = () => onReply({ kind: "ended" });
    child.on("message", (reply: Reply) => onReply(reply));
    child.on("exit", onEnd).on("error", onEnd);
    child.stdout?.setEncoding("utf8").on("data", onPrint);
    child.stdin?.on("error", onEnd).end(code);
    return { send: (question) => child.send(question), stop: () => child.kill("SIGKILL") };
  };
}
