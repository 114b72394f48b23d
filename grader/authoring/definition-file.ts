// Runs an author's exercise.ts. It is the instructor's own code, so it runs here, with the grader's rights.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, relative, resolve } from "node:path";
import { compileFunction } from "node:vm";
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { type BuildFailure, build, type Plugin } from "esbuild";
import { messageOf, UsageError } from "../common/errors.js";
import { decodeText } from "../files/decode.js";
import { describePlace, type JsonFile } from "../files/json-file.js";
import { validatorOf } from "../files/schema.js";
import { explainSchemaErrors, type JsonPath } from "../files/schema-errors.js";
import * as define from "./define.js";
import { lineOfSetting } from "./setting-line.js";

export const DEFINITION_FILE = "exercise.ts";
/** The first line of an exercise.ts that is already a script, with all that it imports. */
const PACKED = "// Packed by tiltgrade. Edit the original instead.\n";
const SCRIPT_NAME = "exercise-definition";
/** The folder needs no install: the grader supplies these. */
const SUPPLIED: Record<string, unknown> = { "tiltgrade/exercise": define, "fast-check": define.fc };

export interface DefinitionFile extends JsonFile<define.ExerciseDefinition> {
  /** An error for what the author's own code threw, at the line that threw it, or else at `place`. */
  errorFrom(thrown: unknown, place: JsonPath): UsageError;
  /** The file and all that it imports, as one script that needs only what the grader supplies. */
  script: string;
}

/** The text of an exercise.ts that defines the same exercise, and imports no other file. */
export function packedDefinition({ script }: DefinitionFile): string {
  return PACKED + script;
}

export async function readDefinition(folder: string): Promise<DefinitionFile> {
  const path = join(folder, DEFINITION_FILE);
  const { script, map } = await bundle(path);
  const errorAt = (place: JsonPath, problem: string): UsageError => {
    const setting = place.length === 0 ? "" : ` ${describePlace(place)}:`;
    return new UsageError(`${path}:${lineOfSetting(decodeText(readFileSync(path)), place)}:${setting} ${problem}`);
  };
  const errorFrom = (thrown: unknown, place: JsonPath): UsageError => {
    const problem = `${messageOf(thrown).replace(/\.?$/, ".")} Correct that line.`;
    const [, line, column] = new RegExp(`${SCRIPT_NAME}:(\\d+):(\\d+)`).exec(String(Object(thrown).stack)) ?? [];
    const inScript = { line: Number(line), column: Number(column) - 1 };
    const at = line && map ? originalPositionFor(new TraceMap(map), inScript) : undefined;
    return at?.source ? new UsageError(`${join(folder, at.source)}:${at.line}: ${problem}`) : errorAt(place, problem);
  };

  let value: unknown;
  try {
    value = evaluate(script, path);
  } catch (thrown) {
    throw errorFrom(thrown, []);
  }
  if (value === undefined)
    throw errorAt([], 'It has no default export. Write "export default defineExercise({ ... })".');
  const validate = validatorOf<define.ExerciseDefinition>("exercise");
  if (validate(value)) return { path, value, errorAt, errorFrom, script };
  const { place, problem } = explainSchemaErrors(validate.errors ?? []);
  throw errorAt(place, problem);
}

/** Sources in any encoding that an editor may have saved them in. */
const decoded: Plugin = {
  name: "decoded",
  setup(bundler) {
    bundler.onLoad({ filter: /\.(ts|json)$/ }, ({ path }) => ({
      contents: decodeText(readFileSync(path)),
      loader: path.endsWith(".ts") ? "ts" : "json",
    }));
  },
};

async function bundle(path: string): Promise<{ script: string; map: string }> {
  const text = decodeText(readFileSync(path));
  if (text.startsWith(PACKED)) return { script: text.slice(PACKED.length), map: "" };
  const folder = resolve(dirname(path));
  try {
    const { outputFiles } = await build({
      entryPoints: [resolve(path)],
      absWorkingDir: folder,
      outfile: "exercise.js",
      write: false,
      bundle: true,
      platform: "node",
      format: "cjs",
      external: Object.keys(SUPPLIED),
      sourcemap: "external",
      sourcesContent: false,
      tsconfigRaw: {},
      plugins: [decoded],
      logLevel: "silent",
      // Of two tasks or checks with one name, the first would be dropped without a word.
      logOverride: { "duplicate-object-key": "error" },
    });
    const textOf = (ending: string): string => outputFiles.find((file) => file.path.endsWith(ending))?.text ?? "";
    return { script: textOf(".js"), map: textOf(".map") };
  } catch (error) {
    const [first] = (error as Partial<BuildFailure>).errors ?? [];
    if (!first?.location) throw error;
    const file = join(dirname(path), relative(folder, resolve(folder, first.location.file)));
    throw new UsageError(`${file}:${first.location.line}: ${first.text}. Correct that line.`);
  }
}

function evaluate(script: string, path: string): unknown {
  const module: { exports: { default?: unknown } } = { exports: {} };
  const fromNode = createRequire(resolve(path));
  const load = (name: string): unknown => (Object.hasOwn(SUPPLIED, name) ? SUPPLIED[name] : fromNode(name));
  compileFunction(script, ["module", "exports", "require"], { filename: SCRIPT_NAME })(module, module.exports, load);
  return module.exports.default;
}
