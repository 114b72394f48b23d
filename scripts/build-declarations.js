// The library's types. Only the files that its entry's declarations reach are written, so nothing else looks public.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { ts } from "ts-morph";

/**
 * @param {string} root
 * @param {string} dist
 */
export function buildDeclarations(root, dist) {
  const sources = new Set(["grader/library/index.ts", "grader/authoring/define.ts"]);
  copyFastCheck(root, dist);
  for (const source of sources) {
    const text = readFileSync(join(root, source), "utf8");
    const { outputText, diagnostics = [] } = ts.transpileDeclaration(text, { fileName: source });
    const problems = diagnostics.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, " "));
    if (problems.length > 0) throw new Error(`The library's types need ${source}: ${problems.join(" ")}`);

    const path = join(dist, "types", source.replace(/\.ts$/, ".d.ts"));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, outputText.replace('from "fast-check"', 'from "../../fast-check.js"'));
    for (const { fileName } of ts.preProcessFile(outputText).importedFiles) {
      if (fileName !== "fast-check") sources.add(posix.join(posix.dirname(source), fileName.replace(/\.js$/, ".ts")));
    }
  }
}

/**
 * fast-check is bundled, so its types have to ship too. No author needs those of its source of chance.
 * @param {string} root
 * @param {string} dist
 */
function copyFastCheck(root, dist) {
  const text = readFileSync(join(root, "node_modules", "fast-check", "lib", "fast-check.d.ts"), "utf8");
  const standAlone = text.replace(/^import \{ (?:\S+ as )?(\S+) \} from "pure-rand.*$/gm, "type $1 = unknown;");
  mkdirSync(join(dist, "types"), { recursive: true });
  writeFileSync(join(dist, "types", "fast-check.d.ts"), standAlone);
}
