// Replaces each function that does not parse by a stand-in that throws when used, so that the other tasks still run.
// The layout proposes the parts; esbuild decides which of them are broken.
import type { SourceError } from "../../common/result.js";
import type { FileText } from "../protocol.js";
import { BROKEN } from "./guest/log.js";
import { codeLines, declarations, members, type Part } from "./outline.js";
import { explainSyntax } from "./syntax-message.js";
import { transpile } from "./transpile.js";

const MAX_PARTS = 200;
const NAMED =
  /^\s*(export\s+)?(?:async\s+|abstract\s+)?(function\s*\*?|class\s|const\s+enum\s|enum\s|const\s|let\s|var\s)\s*([\p{L}\p{N}_$]+)/u;
const METHOD =
  /^\s*(?:(?:public|private|protected|override)\s+)*(static\s+)?(?:async\s+)?(?!constructor\b)([#\w$]+)\s*[(<]/;

interface Repair {
  part: Part;
  problem: SourceError;
  /** The text that takes the part's place, given the expression for its stand-in. */
  replacement: (standIn: string) => string;
}

/** The text with the same line numbers and its broken parts replaced. Their problems are numbered from `firstNumber`. */
export async function isolate(
  file: FileText,
  firstNumber: number,
): Promise<{ text: string; problems: SourceError[] } | undefined> {
  const code = codeLines(file.text);
  const parts = declarations(code);
  if (parts.length > MAX_PARTS || file.path.endsWith(".json")) return undefined;

  const repairs = (await Promise.all(parts.map((part) => repairDeclaration(file, code, part)))).flat();
  if (repairs.length === 0) return undefined;
  return { text: apply(file.text, repairs, firstNumber), problems: repairs.map(({ problem }) => problem) };
}

async function repairDeclaration(file: FileText, code: string[], part: Part): Promise<Repair[]> {
  const problem = await problemIn(file, part);
  if (problem === undefined) return [];

  const [, exported = "", keyword, name] = NAMED.exec(code[part.start]) ?? [];
  // What has no name, such as an import, cannot be stood in for. This does not parse, so the file fails as a whole.
  if (name === undefined) return [{ part, problem, replacement: () => ")" }];
  const inMethods = keyword.startsWith("class") ? await repairMethods(file, code, part) : undefined;
  const replacement = (standIn: string): string =>
    keyword.startsWith("function")
      ? `${exported}function ${name}() { ${standIn}(); }`
      : `${exported}var ${name} = ${standIn};`;
  return inMethods ?? [{ part, problem, replacement }];
}

async function repairMethods(file: FileText, code: string[], whole: Part): Promise<Repair[] | undefined> {
  const repairs: Repair[] = [];
  for (const part of members(code, whole).slice(0, MAX_PARTS)) {
    const problem = await problemIn(file, part, true);
    if (problem === undefined) continue;
    const [, isStatic = "", name] = METHOD.exec(code[part.start]) ?? [];
    if (name === undefined) return undefined;
    repairs.push({ part, problem, replacement: (standIn) => `${isStatic}${name}() { ${standIn}(); }` });
  }
  const stillBroken = await problemIn({ path: file.path, text: apply(file.text, repairs, 0) }, whole);
  return stillBroken ? undefined : repairs;
}

async function problemIn(
  { path, text }: FileText,
  { start, end }: Part,
  isMember = false,
): Promise<SourceError | undefined> {
  const alone = "\n".repeat(start) + text.split("\n").slice(start, end).join("\n");
  const parsed = await transpile(isMember ? `class Part extends Object { ${alone}\n}` : alone, path);
  // A member on its own cannot see the private names of its class.
  const fault = parsed.ok
    ? undefined
    : parsed.faults.find((found) => !(isMember && found.text.startsWith("Private name")));
  return fault && explainSyntax(fault, { path, text: alone });
}

function apply(text: string, repairs: Repair[], firstNumber: number): string {
  const lines = text.split("\n");
  repairs.forEach(({ part, replacement }, index) => {
    lines.fill("", part.start, part.end);
    lines[part.start] = replacement(`${BROKEN}(${firstNumber + index})`);
  });
  return lines.join("\n");
}
