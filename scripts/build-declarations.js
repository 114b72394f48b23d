// The library's types. Only the files that its entry's declarations reach are written, so nothing else looks public.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { ts } from "ts-morph";

/**
 * @param {string} root
 * @param {string} dist
 */
export function buildDeclarations(root, dist) {
  const sources = new Set(["grader/library/index.ts"]);
  for (const source of sources) {
    const text = readFileSync(join(root, source), "utf8");
    const { outputText, diagnostics = [] } = ts.transpileDeclaration(text, { fileName: source });
    const problems = diagnostics.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, " "));
    if (problems.length > 0) throw new Error(`The library's types need ${source}: ${problems.join(" ")}`);

    const path = join(dist, "types", source.replace(/\.ts$/, ".d.ts"));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, outputText);
    for (const { fileName } of ts.preProcessFile(outputText).importedFiles) {
      sources.add(posix.join(posix.dirname(source), fileName.replace(/\.js$/, ".ts")));
    }
  }
}
