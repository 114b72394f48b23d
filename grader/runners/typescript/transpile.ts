import { extname } from "node:path";
import { type Loader, type TransformFailure, transform } from "esbuild";

export interface SyntaxFault {
  text: string;
  line: number;
}

export type Transpiled = { ok: true; code: string; map: string } | { ok: false; faults: SyntaxFault[] };

const LOADERS: Record<string, Loader | undefined> = { ".json": "json", ".js": "js", ".mjs": "js", ".cjs": "js" };

/** esbuild is given this one text and nothing else: it resolves no import and reads no file or configuration. */
export async function transpile(text: string, path: string): Promise<Transpiled> {
  const loader: Loader = LOADERS[extname(path)] ?? "ts";
  try {
    const { code, map } = await transform(text, {
      loader,
      format: "cjs",
      target: "es2022",
      supported: { hashbang: false },
      // Code that asks whether it is being run directly gets the answer no.
      define: { "import.meta.url": '"file:///model.ts"', "import.meta.env": "process.env" },
      sourcemap: "external",
      sourcesContent: false,
      logLevel: "silent",
      // As in the handout. A field such as `size = this.board.size` then works, as its author meant it to.
      tsconfigRaw: { compilerOptions: { useDefineForClassFields: false } },
    });
    return { ok: true, code: code.replace(/^#!/, "//"), map };
  } catch (error) {
    const { errors } = error as Partial<TransformFailure>;
    // An error with no place in the text is esbuild's own, such as its process being killed.
    if (!errors?.[0]?.location) throw error;
    return { ok: false, faults: errors.map(({ text, location }) => ({ text, line: location?.line ?? 1 })) };
  }
}
