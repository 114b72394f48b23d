// Replaces each function that does not parse by a stand-in that throws when used, so that the other tasks still run.
// The layout proposes the parts; esbuild decides which of them are broken.

import { codeLines } from "../../common/code-lines.js";
import type { SourceError } from "../../common/result.js";
import type { FileText } from "../protocol.js";
import { BROKEN } from "./guest/log.js";
import { declarations, members, type Part } from "./outline.js";
import { explainSyntax } from "./syntax-message.js";
import { type SyntaxFault, transpile } from "./transpile.js";

const MAX_PARTS = 200;
const NAMED =
  /^\s*(export\s+)?(?:async\s+|abstract\s+)?(function\s*\*?|class\s|const\s+enum\s|enum\s|const\s|let\s|var\s)\s*([\p{L}\p{N}_$]+)/u;
const METHOD =
  /^\s*(?:(?:public|private|protected|override)\s+)*(static\s+)?(?:async\s+)?(?!constructor\b)([#\w$]+)\s*[(<]/;
const REPEATED = /^(?:The symbol|Multiple exports with the same name) "(.+?)"/;

interface Repair {
  part: Part;
  problem: SourceError;
  /** The text that takes the part's place, given the expression for its stand-in. */
  replacement: (standIn: string) => string;
}

/** The text with the same line numbers and its broken parts replaced. Their problems are numbered from `firstNumber`. */
export async function isolate(
  file: FileText,
  faults: SyntaxFault[],
  firstNumber: number,
): Promise<{ text: string; problems: SourceError[] } | undefined> {
  const code = codeLines(file.text);
  const parts = declarations(code);
  if (parts.length > MAX_PARTS || file.path.endsWith(".json")) return undefined;

  const repeated = repairRepeats(file, code, parts, faults);
  const others = parts.filter((part) => !repeated.some((repair) => repair.part === part));
  const repairs = [
    ...repeated,
    ...(await Promise.all(others.map((part) => repairDeclaration(file, code, part)))).flat(),
  ];
  if (repairs.length === 0) return undefined;
  return { text: apply(file.text, repairs, firstNumber), problems: repairs.map(({ problem }) => problem) };
}

/** Two declarations of one name each parse alone. Neither is used, since nobody can tell which was meant. */
function repairRepeats({ path }: FileText, code: string[], parts: Part[], faults: SyntaxFault[]): Repair[] {
  const headOf = (part: Part): string[] => NAMED.exec(code[part.start]) ?? [];
  const names = new Set(faults.map(({ text }) => REPEATED.exec(text)?.[1]).filter((name) => name !== undefined));
  return [...names].flatMap((name) => {
    const same = parts.filter((part) => headOf(part)[3] === name);
    if (same.length < 2) return [];
    const message = `"${name}" is written twice, here and on line ${same[0].start + 1}. Keep one and delete the other.`;
    const problem = { message, file: path, line: same[1].start + 1 };
    const kept = same.find((part) => headOf(part)[1]) ?? same[0];
    return same.map((part) => ({ part, problem, replacement: part === kept ? standingIn(headOf(part)) : () => "" }));
  });
}

function standingIn([, exported = "", keyword, name]: string[]): Repair["replacement"] {
  return (standIn) =>
    keyword.startsWith("function")
      ? `${exported}function ${name}() { ${standIn}(); }`
      : `${exported}var ${name} = ${standIn};`;
}

async function repairDeclaration(file: FileText, code: string[], part: Part): Promise<Repair[]> {
  const problem = await problemIn(file, part);
  if (problem === undefined) return [];

  const head = NAMED.exec(code[part.start]);
  // What has no name, such as an import, cannot be stood in for. This does not parse, so the file fails as a whole.
  if (head === null) return [{ part, problem, replacement: () => ")" }];
  const inMethods = head[2].startsWith("class") ? await repairMethods(file, code, part) : undefined;
  return inMethods ?? [{ part, problem, replacement: standingIn(head) }];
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
  // The export holds the part to the stricter rules of a module, as in its file.
  const parsed = await transpile(isMember ? `class Part extends Object { ${alone}\n}` : `export {}; ${alone}`, path);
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
