// TypeScript's native compiler. It is a process of its own, and the only files that it sees are those it is sent.
import type { ChildProcess } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { SourceFile } from "typescript/ast";
import { API, ModuleKind, ModuleResolutionKind, type Program, ScriptTarget, type Snapshot } from "typescript/async";
import { createFileSystem } from "typescript/fs";
import { packagePath } from "../../../common/package.js";
import { send } from "../../serve.js";

const OPTIONS = {
  strict: true,
  target: ScriptTarget.ES2022,
  noLib: true,
  types: [],
  module: ModuleKind.ESNext,
  moduleResolution: ModuleResolutionKind.Bundler,
  allowImportingTsExtensions: true,
  allowJs: true,
  useDefineForClassFields: false,
  skipLibCheck: true,
  noEmit: true,
};

/** The declarations of the language and of what the sandbox adds to it, which the build puts in one file. */
const LIBRARY = "/library.d.ts";
const library = readFileSync(packagePath("dist", "library.d.ts"), "utf8");

/** Ordinary code takes about 50 MiB. Go has no hard limit of its own, so the process is measured while it works. */
const MEMORY_LIMIT_MIB = 384;
const POLL_MS = 250;

// One thread, since the other cores belong to the runners. Garbage is collected well before the limit.
Object.assign(process.env, { GOMAXPROCS: "1", GOGC: "300", GOMEMLIMIT: `${MEMORY_LIMIT_MIB - 128}MiB` });

let pid: number | undefined;
subscribe("child_process", (message) => {
  const child = (message as { process: ChildProcess }).process;
  child.once("spawn", () => {
    // Later processes are those that measure this one.
    if (pid !== undefined || child.pid === undefined) return;
    pid = child.pid;
    send({ type: "helper", pid });
    child.once("exit", () => send({ type: "fault", message: "the compiler ended" }));
  });
});

const api = new API({ tsserverPath: executable(), cwd: "/", useCaseSensitiveFileNames: true });
let last: Snapshot | undefined;

/** A program of these files, by their absolute paths, and of the library. It lasts until the next one is made. */
export async function programOf(files: Map<string, string>, roots: string[]): Promise<Program> {
  const snapshot = await api.createSnapshot({
    fileSystem: createFileSystem([...new Map(files).set(LIBRARY, library)]),
    createPrograms: [{ rootFiles: [LIBRARY, ...roots], compilerOptions: OPTIONS }],
  });
  // Only now, so that the files which the two have in common are not parsed again.
  await last?.dispose();
  last = snapshot;
  return snapshot.operation.createdPrograms[0];
}

/** What `read` finds in the syntax of one file. */
export async function withSyntax<T>(path: string, text: string, read: (file: SourceFile) => T): Promise<T> {
  const parsed = await api.createSourceFile(path, text);
  const found = read(parsed.sourceFile);
  await parsed.dispose();
  return found;
}

/** Does the work, but reports a fault, which ends this runner, if the compiler takes too much memory for it. */
export function withinMemory<T>(work: Promise<T>): Promise<T> {
  const timer = setInterval(async () => {
    const { default: pidusage } = await import("pidusage");
    const usage = await pidusage(Number(pid)).catch(() => undefined);
    if (usage && usage.memory > MEMORY_LIMIT_MIB * 2 ** 20) send({ type: "fault", message: "it ran out of memory" });
  }, POLL_MS);
  return work.finally(() => clearInterval(timer));
}

/** npm installs it in a package for this system. The API's own search does not work from inside a bundle. */
function executable(): string {
  const typescript = createRequire(packagePath("package.json")).resolve("typescript/package.json");
  const system = `@typescript/typescript-${process.platform}-${process.arch}`;
  const folder = dirname(createRequire(typescript).resolve(`${system}/package.json`));
  return join(folder, "lib", process.platform === "win32" ? "tsc.exe" : "tsc");
}
