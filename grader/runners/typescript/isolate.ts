// Replaces each function that does not parse by a stand-in that throws when used, so that the other tasks still run.
// The layout proposes the parts; esbuild decides which of them are broken.

import type { SourceError } from "../../contracts/result.js";
import { worded } from "../../messages/index.js";
import type { FileText } from "../protocol.js";
import { BROKEN } from "./guest/log.js";
import { declarations, layoutOf, members, type Part, statements } from "./outline.js";
import { headingOf, type Replacement, replacementFor, standingIn } from "./stand-ins.js";
import { conflictMarker, explainSyntax } from "./syntax-message.js";
import { type SyntaxFault, transpile } from "./transpile.js";

const MAX_PARTS = 200;
const MAX_STATEMENTS = 20;
const METHOD =
  /^\s*(?:(?:public|private|protected|override)\s+)*(static\s+)?(?:async\s+)?(?!constructor\b)([#\w$]+)\s*[(<]/;
export const REPEATED = /^(?:The symbol|Multiple exports with the same name) "(.+?)"/;

interface Repair {
  part: Part;
  problem: SourceError;
  replacement: Replacement;
}

/** The text with the same line numbers and its broken parts replaced. Their problems are numbered from `firstNumber`. */
export async function isolate(
  file: FileText,
  faults: SyntaxFault[],
  firstNumber: number,
): Promise<{ text: string; problems: SourceError[] } | undefined> {
  const code = layoutOf(file.text);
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
  const named = parts.flatMap((part) => {
    const heading = headingOf(code[part.start]);
    return heading ? [{ part, ...heading }] : [];
  });
  // The parser stops at a conflict's marker, before it can see that the two versions declare the same name.
  const conflict = conflictMarker(code);
  const names = conflict ? named.map(({ name }) => name) : faults.map(({ text }) => REPEATED.exec(text)?.[1]);
  return [...new Set(names)].flatMap((name) => {
    const same = named.filter((other) => other.name === name);
    if (same.length < 2) return [];
    const [first, second] = same.map(({ part }) => part.start + 1);
    const twice = worded("syntax.written-twice", { name: String(name), first });
    const problem = { ...twice, file: path, line: second, ...conflict };
    const kept = same.find(({ exported }) => exported) ?? same[0];
    return same.map((one) => ({ part: one.part, problem, replacement: one === kept ? standingIn(one) : () => "" }));
  });
}

async function repairDeclaration(file: FileText, code: string[], whole: Part): Promise<Repair[]> {
  const problem = await problemIn(file, whole);
  if (problem === undefined) return [];
  const pieces = statements(code, whole);
  if (pieces.length === 1 || pieces.length > MAX_STATEMENTS) return repairStatement(file, code, whole, problem);

  const repairs = pieces.map(async (part) => {
    const own = await problemIn(file, part);
    return own ? repairStatement(file, code, part, own) : [];
  });
  const found = (await Promise.all(repairs)).flat();
  return found.length > 0 ? found : repairStatement(file, code, whole, problem);
}

async function repairStatement(file: FileText, code: string[], part: Part, problem: SourceError): Promise<Repair[]> {
  const heading = headingOf(code[part.start]);
  if (heading === undefined) return [{ part, problem, replacement: replacementFor(code.slice(part.start, part.end)) }];
  const inMethods = heading.keyword.startsWith("class") ? await repairMethods(file, code, part) : undefined;
  return inMethods ?? [{ part, problem, replacement: standingIn(heading) }];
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
