import { codeLines } from "../../common/code-lines.js";
import type { SourceError } from "../../common/result.js";
import type { FileText } from "../protocol.js";
import { findBraceFault } from "./braces.js";
import { findOpenComment } from "./outline.js";
import type { SyntaxFault } from "./transpile.js";

const LOOKALIKES: Record<string, string> = {
  "。": ".",
  "、": ",",
  "“": '"',
  "”": '"',
  "‘": "'",
  "’": "'",
  "【": "[",
  "】": "]",
  "《": "<",
  "》": ">",
  "–": "-",
  "—": "-",
  "−": "-",
};
const LOOKALIKE = new RegExp(`[\\uff01-\\uff5e${Object.keys(LOOKALIKES).join("")}]`);

const BRACE_MESSAGES = {
  unclosed: 'A "{" is never closed. Going by the indentation, it is the one on this line: add its "}".',
  surplus:
    'There is one "}" more than there are "{". Going by the indentation, the one on this line is too many, or a "{" is missing above it.',
};

/** What a line that does not parse may hold, mostly habits from other languages. */
const HINTS: [RegExp, string][] = [
  [/\p{Cf}/u, "The line holds an invisible character, which can come with pasted text. Type the line again."],
  [/(?:^|\s)#(?:\s|$)/, "A comment begins with //, not with #."],
  [
    /(?:^|[\s(])(?:int|boolean|double|long|[A-Z]\w*)(?:\[\])*\s+(?!as\b|from\b|extends\b)\w+\s*[=;,:()]/,
    'In TypeScript a type comes after the name, as in "let row: number = 0".',
  ],
  [/\s(?:and|or|not|elif)\s/, 'TypeScript writes &&, ||, ! and "else if" for and, or, not and elif.'],
  [/[≠≤≥×]/, "TypeScript writes !==, <=, >= and * for ≠, ≤, ≥ and ×."],
  [/\bfor\s*\([^;,(]*,[^;,]*,[^;,]*\)/, 'The three parts of a "for" are separated by semicolons, not commas.'],
];

type Found = { message: string; line: number };

/** Says in plain words why a text does not parse, and on which line to look. */
export function explainSyntax(fault: SyntaxFault, { path, text }: FileText): SourceError {
  const lines = codeLines(text);
  const { message, line } =
    conflictMarker(lines) ??
    lookalike(lines, fault.line) ??
    topLevelAwait(fault) ??
    openString(fault) ??
    openComment(text, fault) ??
    unmatchedBrace(lines, fault) ??
    inOwnWords(lines, fault);
  return { message, file: path, line };
}

export function conflictMarker(lines: string[]): Found | undefined {
  const index = lines.findIndex((line) => /^(<{7}|={7}|>{7})(\s|$)/.test(line));
  const message =
    "This line is a merge-conflict marker that git left behind. Keep one of the two versions, and delete the <<<<<<<, ======= and >>>>>>> lines.";
  return index === -1 ? undefined : { message, line: index + 1 };
}

function lookalike(lines: string[], line: number): Found | undefined {
  const [found] = LOOKALIKE.exec(lines[line - 1] ?? "") ?? [];
  if (found === undefined) return undefined;
  const plain = LOOKALIKES[found] ?? found.normalize("NFKC");
  return {
    message: `${found} is full-width or typographic punctuation, which only looks like ${plain}. Switch to an English keyboard and type ${plain} again.`,
    line,
  };
}

function topLevelAwait({ text, line }: SyntaxFault): Found | undefined {
  const message = '"await" outside a function is not supported. No task needs to wait for anything, so remove it.';
  return text.startsWith("Top-level await") ? { message, line } : undefined;
}

function unmatchedBrace(lines: string[], fault: SyntaxFault): Found | undefined {
  const found = findBraceFault(lines);
  return found && found.index < fault.line ? { message: BRACE_MESSAGES[found.kind], line: found.index + 1 } : undefined;
}

function openComment(text: string, fault: SyntaxFault): Found | undefined {
  const at = findOpenComment(text);
  const line = text.slice(0, at).split("\n").length;
  const message =
    'The comment that begins here with "/*" is never closed, so it swallows the code after it. Add its "*/".';
  return at !== undefined && line <= fault.line ? { message, line } : undefined;
}

function openString({ text, line }: SyntaxFault): Found | undefined {
  const message = "A piece of text has its opening quote but not its closing one. Look at the quotes on this line.";
  return text.startsWith("Unterminated string") ? { message, line } : undefined;
}

function inOwnWords(lines: string[], fault: SyntaxFault): Found {
  const line = Math.min(fault.line, Math.max(1, lines.findLastIndex((each) => each.trim() !== "") + 1));
  const hint = HINTS.find(([pattern]) => pattern.test(lines[line - 1]))?.[1];
  const text = fault.text.replace(/^Syntax error/, "Unexpected").replace(/[:.]$/, "");
  return { message: `Syntax error: ${text}.${hint ? ` ${hint}` : ""}`, line };
}
