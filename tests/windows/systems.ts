// The systems on which the installed package is run: this machine's own, and Windows as Wine imitates it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdirSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, tempFolder } from "../support/cli.js";
import { run, succeed } from "../support/run.js";

export interface System {
  /** The user's home, as this process reaches it. Its path has a space and Chinese in it. */
  home: string;
  /** The options with which this machine's npm installs packages for that system. */
  npmOptions: string[];
  /** Runs that system's Node to its end. `cwd` is a path like `home`. */
  node(args: string[], cwd: string): Promise<{ code: number | null; stdout: string; stderr: string }>;
  close(): Promise<void>;
}

const USER = "学生 甲";
/** JDK 21 asks Windows about its groups of processors, which Wine 8 cannot answer. */
const WINDOWS_PROGRAMS = ["--platform", "win-64", "nodejs=22.22.2", "openjdk=17.0.15"];

/** Takes away what vitest and npm have added to the environment, since a user's terminal has none of it. */
const AS_IN_A_TERMINAL = {
  ...Object.fromEntries(
    Object.keys(process.env)
      .filter((name) => /^(VITEST|npm_|TILTGRADE_|TEST$|NODE_ENV$|FORCE_COLOR$|INIT_CWD$)/i.test(name))
      .map((name) => [name, undefined]),
  ),
  NO_COLOR: "1",
};

export async function thisSystem(): Promise<System> {
  const home = join(tempFolder(), USER);
  mkdirSync(home);
  return {
    home,
    npmOptions: [],
    node: (args, cwd) => run(process.execPath, args, { cwd, env: AS_IN_A_TERMINAL }),
    close: async () => undefined,
  };
}

/** A new Windows in English, with Node and a JDK. Its user's name, and so its caches and its temporary folder, are Chinese. */
export async function wine(): Promise<System> {
  const programs = (await succeed(join(ROOT, ".ci", "conda-forge"), WINDOWS_PROGRAMS)).trim();
  const [prefix, outputs] = [tempFolder(), tempFolder()];
  const env = {
    PATH: process.env.PATH,
    HOME: outputs,
    USER,
    LC_ALL: "C.UTF-8",
    NO_COLOR: "1",
    WINEPREFIX: prefix,
    WINEDEBUG: "-all",
    // Wine would otherwise offer to download .NET and a browser, and add itself to the desktop's menus.
    // Its Explorer would inherit the pipes of the first JVM and hold them open, so that the grader waited for ever.
    WINEDLLOVERRIDES: "mscoree,mshtml,winemenubuilder.exe,explorer.exe=",
    WINEPATH: [programs, join(programs, "Library/lib/jvm/bin")]
      .map((path) => `Z:${path}`.replaceAll("/", "\\"))
      .join(";"),
  };
  const server = spawn("wineserver", ["--foreground", "--persistent=300"], { env, stdio: "ignore" });
  const serverEnded = once(server, "exit");
  let started = 0;

  /** The output goes through files, because Wine 8 cannot hand Node a Unix pipe. */
  async function runInWine(args: string[], cwd: string) {
    const paths = ["out", "err"].map((stream) => join(outputs, `${++started}.${stream}`));
    const files = paths.map((path) => openSync(path, "w"));
    const child = spawn("wine", args, { cwd, env, stdio: ["ignore", ...files] });
    const [code] = await once(child, "exit");
    for (const file of files) closeSync(file);
    const [stdout, stderr] = paths.map((path) => readFileSync(path, "utf8"));
    return { code, stdout, stderr };
  }

  const { code, stderr } = await runInWine(["winecfg", "-v", "win10"], prefix);
  if (code !== 0) throw new Error(`Wine could not be set up:\n${stderr}`);
  await addRandomNumbers(join(prefix, "drive_c/windows/system32"));
  return {
    home: join(prefix, "drive_c/users", USER),
    npmOptions: ["--os=win32", "--cpu=x64"],
    node: (args, cwd) => runInWine(["node.exe", ...args], cwd),
    async close() {
      // On this signal the server also ends every Windows program that is still running.
      server.kill("SIGINT");
      await serverEnded;
    },
  };
}

/** Go and Rust programs, such as esbuild, need `ProcessPrng`, which Wine 8 lacks. This DLL passes it on to an older function. */
function addRandomNumbers(system32: string) {
  const cwd = tempFolder();
  writeFileSync(join(cwd, "exports.def"), "EXPORTS\nProcessPrng = advapi32.SystemFunction036\n");
  const dll = join(system32, "bcryptprimitives.dll");
  return succeed("x86_64-w64-mingw32-ld", ["--shared", "--entry=0", "exports.def", "-o", dll], { cwd });
}
