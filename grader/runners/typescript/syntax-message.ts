import type { SourceError } from "../../contracts/result.js";
import { inTurn, worded } from "../../messages/index.js";
import type { Worded } from "../../messages/message.js";
import { codeLines } from "../../source/masking.js";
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

/** What a line that does not parse may hold, mostly habits from other languages. */
const HINTS = [
  [/\p{Cf}/u, "invisible"],
  [/(?:^|\s)#(?:\s|$)/, "hash-comment"],
  [/(?:^|[\s(])(?:int|boolean|double|long|[A-Z]\w*)(?:\[\])*\s+(?!as\b|from\b|extends\b)\w+\s*[=;,:()]/, "type-first"],
  [/\s(?:and|or|not|elif)\s/, "word-operators"],
  [/[≠≤≥×]/, "math-signs"],
  [/\bfor\s*\([^;,(]*,[^;,]*,[^;,]*\)/, "for-commas"],
] as const;

type Found = Worded & { line: number };

/** Says in plain words why a text does not parse, and on which line to look. */
export function explainSyntax(fault: SyntaxFault, { path, text }: FileText): SourceError {
  const lines = codeLines(text);
  const found =
    conflictMarker(lines) ??
    lookalike(lines, fault.line) ??
    topLevelAwait(fault) ??
    openString(fault) ??
    openComment(text, fault) ??
    unmatchedBrace(lines, fault) ??
    inOwnWords(lines, fault);
  return { ...found, file: path };
}

export function conflictMarker(lines: string[]): Found | undefined {
  const index = lines.findIndex((line) => /^(<{7}|={7}|>{7})(\s|$)/.test(line));
  return index === -1 ? undefined : { ...worded("syntax.conflict-marker"), line: index + 1 };
}

function lookalike(lines: string[], line: number): Found | undefined {
  const [found] = LOOKALIKE.exec(lines[line - 1] ?? "") ?? [];
  if (found === undefined) return undefined;
  const plain = LOOKALIKES[found] ?? found.normalize("NFKC");
  return { ...worded("syntax.lookalike", { found, plain }), line };
}

function topLevelAwait({ text, line }: SyntaxFault): Found | undefined {
  return text.startsWith("Top-level await") ? { ...worded("syntax.top-level-await"), line } : undefined;
}

function unmatchedBrace(lines: string[], fault: SyntaxFault): Found | undefined {
  const found = findBraceFault(lines);
  return found && found.index < fault.line
    ? { ...worded(`syntax.brace-${found.kind}`), line: found.index + 1 }
    : undefined;
}

function openComment(text: string, fault: SyntaxFault): Found | undefined {
  const at = findOpenComment(text);
  const line = text.slice(0, at).split("\n").length;
  return at !== undefined && line <= fault.line ? { ...worded("syntax.open-comment"), line } : undefined;
}

function openString({ text, line }: SyntaxFault): Found | undefined {
  return text.startsWith("Unterminated string") ? { ...worded("syntax.open-string"), line } : undefined;
}

function inOwnWords(lines: string[], fault: SyntaxFault): Found {
  const line = Math.min(fault.line, Math.max(1, lines.findLastIndex((each) => each.trim() !== "") + 1));
  const hint = HINTS.find(([pattern]) => pattern.test(lines[line - 1]))?.[1];
  const text = fault.text.replace(/^Syntax error/, "Unexpected").replace(/[:.]$/, "");
  const own = worded("syntax.compiler", { text });
  return { ...(hint ? inTurn([own, worded(`syntax.hint.${hint}`)]) : own), line };
}
