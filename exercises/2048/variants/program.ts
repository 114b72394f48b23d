// Loads a variant's reference/model.ts into this process. It is the instructor's own code, and so is trusted. The cases
// of a game are made one tilt at a time, which would be too slow through the sandbox.
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { join, relative, resolve } from "node:path";
import { compileFunction } from "node:vm";
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { type Node, parse } from "acorn";
import { simple } from "acorn-walk";
import { type BuildFailure, build, type Plugin } from "esbuild";
import { messageOf, UsageError } from "../../../grader/common/errors.js";
import { sha256 } from "../../../grader/common/hash.js";
import { compareText, plainLine } from "../../../grader/common/text.js";
import type { SourceFile } from "../../../grader/contracts/submission.js";
import { decodeText } from "../../../grader/files/decode.js";
import { findDefinition } from "../../../grader/judge/diagnosis/definition.js";
import { Board } from "../../../skeleton/src/board.js";
import type { YourCode } from "../../../skeleton/src/game/tasks/direct-tasks.js";
import { Side } from "../../../skeleton/src/side.js";
import { Tile } from "../../../skeleton/src/tile.js";
import { MODEL_FILE } from "../typescript/binding.js";

const SCRIPT_NAME = "variant-reference";
const GIVEN: Record<string, object> = { board: { Board }, side: { Side }, tile: { Tile } };
const GIVEN_IMPORT = /^\.\/(board|side|tile)(\.[jt]s)?$/;
/** Rounds of loops in one call. It is more than a student's code may take. */
const MAX_ROUNDS = 5_000_000;
const COUNT_ROUND = "countRound$";
/** Thousands of calls are made, and what they print would bury the report. */
const SILENT_CONSOLE = new Proxy({}, { get: () => () => undefined });

class EndlessLoop extends Error {}

export class Program {
  readonly code: YourCode;
  private rounds = 0;

  private constructor(
    private readonly root: string,
    /** The first is model.ts. */
    readonly files: SourceFile[],
    script: string,
    private readonly map: string,
  ) {
    const module = { exports: {} };
    const load = (name: string): unknown =>
      GIVEN[GIVEN_IMPORT.exec(name)?.[1] ?? ""] ?? createRequire(resolve(root))(name);
    const countRound = (): void => {
      if (this.rounds++ > MAX_ROUNDS) throw new EndlessLoop();
    };
    const parameters = ["module", "require", "console", COUNT_ROUND];
    const start = compileFunction(withLoopsCounted(script), parameters, { filename: SCRIPT_NAME });
    this.attempt(
      "Model",
      () => "while it loads",
      () => start(module, load, SILENT_CONSOLE, countRound),
    );
    this.code = module.exports;
  }

  static async load(folder: string): Promise<Program> {
    const root = join(folder, "reference");
    if (!existsSync(join(root, MODEL_FILE))) {
      throw new UsageError(`There is no ${join(root, MODEL_FILE)}. Write your solution there.`);
    }
    const files: SourceFile[] = [];
    try {
      const { outputFiles } = await build({
        entryPoints: [`./${MODEL_FILE}`],
        absWorkingDir: resolve(root),
        outfile: "reference.js",
        write: false,
        bundle: true,
        format: "cjs",
        target: "es2022",
        sourcemap: "external",
        sourcesContent: false,
        tsconfigRaw: { compilerOptions: { useDefineForClassFields: false, alwaysStrict: true } },
        // These are the modules that a submission may import.
        external: ["node:assert", "node:assert/strict", "node:console", "node:util"],
        plugins: [asSubmission(files)],
        logLevel: "silent",
      });
      const textOf = (ending: string): string => outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? "";
      return new Program(root, inOrder(files), textOf(".js"), textOf(".map"));
    } catch (error) {
      const [first] = (error as Partial<BuildFailure>).errors ?? [];
      if (!first?.location) throw error;
      throw new UsageError(
        `${join(root, first.location.file)}:${first.location.line}: ${first.text}. Correct that line.`,
      );
    }
  }

  /** Makes one call of the code. If that throws or does not end, the error says where, and `occasion` says on what. */
  attempt<T>(name: string, occasion: () => string, call: () => T): T {
    this.rounds = 0;
    try {
      return call();
    } catch (thrown) {
      const problem =
        thrown instanceof EndlessLoop
          ? `The reference does not finish ${occasion()}. Mend this loop.`
          : `The reference throws ${occasion()}: ${plainLine(messageOf(thrown), 300).replace(/\.?$/, ".")} Mend that line.`;
      const [, line, column] = new RegExp(`${SCRIPT_NAME}:(\\d+):(\\d+)`).exec(String(Object(thrown).stack)) ?? [];
      const inScript = { line: Number(line), column: Number(column) - 1 };
      const at = line ? originalPositionFor(new TraceMap(this.map), inScript) : undefined;
      throw at?.source
        ? new UsageError(`${join(this.root, at.source)}:${at.line}: ${problem}`)
        : this.errorAt(name, problem);
    }
  }

  /** An error at the line where this function or class is written. */
  errorAt(name: string, problem: string): UsageError {
    const { file, line } = findDefinition(name, this.files) ?? { file: MODEL_FILE, line: 1 };
    return new UsageError(`${join(this.root, file)}:${line}: ${problem}`);
  }
}

/** The given files are the grader's own, and any usual encoding is read. Each file that is read joins `files`. */
function asSubmission(files: SourceFile[]): Plugin {
  return {
    name: "as-submission",
    setup(bundler) {
      const root = bundler.initialOptions.absWorkingDir ?? "";
      bundler.onResolve({ filter: GIVEN_IMPORT }, ({ path }) => ({ path, external: true }));
      bundler.onLoad({ filter: /\.(ts|js|json)$/ }, ({ path }) => {
        const text = decodeText(readFileSync(path));
        files.push({ path: relative(realpathSync(root), path).replaceAll("\\", "/"), text, sha256: sha256(text) });
        return { contents: text, loader: path.endsWith(".json") ? "json" : "ts" };
      });
    },
  };
}

/** The bundler reads the entry first, and its helpers in no fixed order. */
function inOrder([model, ...helpers]: SourceFile[]): SourceFile[] {
  return [model, ...helpers.sort((a, b) => compareText(a.path, b.path))];
}

/** The script with a count in the body of every loop, so that an endless one is stopped at its own line. No line moves. */
function withLoopsCounted(script: string): string {
  const insertions: [at: number, text: string][] = [];
  const count = ({ body }: { body: Node }): void => {
    insertions.push([body.start, `{${COUNT_ROUND}();`], [body.end, "}"]);
  };
  simple(parse(script, { ecmaVersion: "latest" }), {
    WhileStatement: count,
    DoWhileStatement: count,
    ForStatement: count,
    ForOfStatement: count,
    ForInStatement: count,
  });
  return insertions
    .sort(([a], [b]) => b - a)
    .reduce((text, [at, inserted]) => text.slice(0, at) + inserted + text.slice(at), script);
}
