// The worker that reads TypeScript submissions with ts-morph. It sees only the files that it is sent, in memory.
import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { Project, type SourceFile, ts } from "ts-morph";
import { KIT_MODULES } from "../../common/imports.js";
import { packagePath } from "../../common/package.js";
import type { Warning } from "../../common/submission.js";
import type { FileText, Loaded } from "../protocol.js";
import { serve } from "../serve.js";
import { findStubs } from "./stubs.js";

const ROOT = "/submission";
const GLOBALS = `
declare const console: Record<string, (...values: unknown[]) => void>;
declare const performance: { now(): number };
declare const process: {
  env: Record<string, string | undefined>;
  argv: string[];
  exit(code?: number): never;
  stdout: { write(text: string): boolean };
  stderr: { write(text: string): boolean };
};
declare function structuredClone<T>(value: T): T;`;

const project = new Project({
  useInMemoryFileSystem: true,
  skipFileDependencyResolution: true,
  compilerOptions: {
    strict: true,
    target: ts.ScriptTarget.ES2022,
    lib: ["lib.es2023.d.ts"],
    types: [],
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    moduleDetection: ts.ModuleDetectionKind.Force,
    allowImportingTsExtensions: true,
    allowJs: true,
    useDefineForClassFields: false,
    skipLibCheck: true,
    noEmit: true,
  },
});
project.createSourceFile("/kit/globals.d.ts", GLOBALS);
for (const name of [...KIT_MODULES, "view"]) {
  project.createSourceFile(`/kit/${name}.ts`, readFileSync(packagePath("skeleton", "src", `${name}.ts`), "utf8"));
}

function inspect(files: FileText[]): Loaded {
  const folder = posix.dirname(files[0].path);
  const kit = KIT_MODULES.map((name) => ({
    path: posix.join(folder, `${name}.ts`),
    text: `export * from "/kit/${name}";`,
  }));
  const added = [...files, ...kit].map(({ path, text }) =>
    project.createSourceFile(posix.join(ROOT, path), text, { overwrite: true }),
  );
  try {
    const warnings = files.flatMap(({ path }, index) => (/\.m?ts$/.test(path) ? typeErrors(added[index], path) : []));
    return { type: "loaded", stubs: findStubs(added[0]), warnings };
  } finally {
    for (const file of new Set(added)) project.removeSourceFile(file);
  }
}

function typeErrors(file: SourceFile, path: string): Warning[] {
  const program = project.getProgram().compilerObject;
  // The runner reports a syntax error, and the type errors that follow from one are noise.
  if (program.getSyntacticDiagnostics(file.compilerNode).length > 0) return [];
  return program.getSemanticDiagnostics(file.compilerNode).map(({ messageText, start = 0 }) => ({
    kind: "type-error",
    message: ts.flattenDiagnosticMessageText(messageText, " ").replaceAll(`${ROOT}/`, "").replaceAll('"/kit/', '"./'),
    file: path,
    line: file.getLineAndColumnAtPos(start).line,
  }));
}

serve((request) => {
  if (request.type !== "load") throw new Error("the type check was asked to run code");
  return inspect(request.files);
});
