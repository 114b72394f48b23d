import { extname } from "node:path";
import { type Loader, type Message, type TransformFailure, transform } from "esbuild";

export interface SyntaxFault {
  text: string;
  line: number;
}

export type Transpiled = { ok: true; code: string; map: string } | { ok: false; faults: SyntaxFault[] };

const LOADERS: Record<string, Loader | undefined> = { ".json": "json", ".js": "js", ".mjs": "js", ".cjs": "js" };

/** Code that asks whether it is being run directly gets the answer no. */
const IMPORT_META = {
  "import.meta.url": '"file:///submission.ts"',
  "import.meta.filename": "__filename",
  "import.meta.dirname": "__dirname",
  "import.meta.env": "process.env",
};

/** esbuild is given this one text and nothing else: it resolves no import and reads no file or configuration. */
export async function transpile(text: string, path: string, mayRetry = true): Promise<Transpiled> {
  const loader: Loader = LOADERS[extname(path)] ?? "ts";
  try {
    const { code, map } = await transform(text, {
      loader,
      format: "cjs",
      target: "es2022",
      // With no text or comment over several lines, only a statement begins at the margin: see top-level.ts.
      supported: { hashbang: false, "template-literal": false },
      legalComments: "none",
      define: IMPORT_META,
      sourcemap: "external",
      sourcesContent: false,
      logLevel: "silent",
      // As in the handout. A field such as `size = this.items.length` then works, as its author meant it to.
      tsconfigRaw: {
        compilerOptions: { useDefineForClassFields: false, experimentalDecorators: hasOldDecorators(text) },
      },
    });
    return { ok: true, code: code.replace(/^#!/, "//"), map };
  } catch (error) {
    const { errors } = error as Partial<TransformFailure>;
    // An error with no place in the text is esbuild's own, such as its process being killed.
    if (!errors?.[0]?.location) throw error;
    const retried = mayRetry ? withoutTopLevelAwait(text, errors) : text;
    if (retried !== text) return transpile(retried, path, false);
    return { ok: false, faults: errors.map(({ text, location }) => ({ text, line: location?.line ?? 1 })) };
  }
}

/** Decorators of TypeScript 4 take a target, a name and a descriptor; today's take two things. */
function hasOldDecorators(text: string): boolean {
  if (!/^[^*/\n]*@\w/m.test(text)) return false;
  return /\b(PropertyDescriptor|(Method|Property|Parameter)Decorator)\b|\b(desc|descriptor)\.value\b/.test(text);
}

/** A file is loaded in one go. That needs no `await` before an import, or before a call whose result is not used. */
function withoutTopLevelAwait(text: string, errors: Message[]): string {
  const lines = text.split("\n");
  // From the end, so that an edit does not move the columns of those still to come.
  for (const { location } of errors.toReversed()) {
    if (!location) continue;
    const bytes = Buffer.from(lines[location.line - 1] ?? "");
    const [before, after] = [bytes.subarray(0, location.column), bytes.subarray(location.column)].map(String);
    const isStatement =
      /(^|[;{})]|\belse)\s*$/.test(before) && !/[=(,]\s*$/.test(before.trim() || (lines[location.line - 2] ?? ""));
    const imported = after.replace(/^await\s+import\b/, "require");
    lines[location.line - 1] = before + (isStatement ? imported.replace(/^await\b/, "void") : imported);
  }
  return lines.join("\n");
}
