import { codeLines } from "../../common/code-lines.js";
import type { SourceError } from "../../common/result.js";
import type { FileText } from "../protocol.js";
import { indentOf } from "./outline.js";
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

type Found = { message: string; line: number };

/** Says in plain words why a text does not parse, and on which line to look. */
export function explainSyntax(fault: SyntaxFault, { path, text }: FileText): SourceError {
  const lines = codeLines(text);
  const lastLine = lines.findLastIndex((line) => line.trim() !== "") + 1;
  const { message, line } = conflictMarker(lines) ??
    lookalike(lines, fault.line) ??
    topLevelAwait(fault) ??
    unmatchedBrace(lines, fault) ?? {
      message: `Syntax error: ${fault.text}.`,
      line: Math.min(fault.line, Math.max(1, lastLine)),
    };
  return { message, file: path, line };
}

function conflictMarker(lines: string[]): Found | undefined {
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

/** A parser notices a missing brace long after it. The indentation shows which block lost it. */
function unmatchedBrace(lines: string[], fault: SyntaxFault): Found | undefined {
  const open: number[] = [];
  let suspect: number | undefined;
  for (const [index, line] of lines.entries()) {
    for (const [brace] of line.matchAll(/[{}]/g)) {
      const opener = brace === "{" ? void open.push(index) : open.pop();
      if (brace === "}" && opener === undefined) return undefined;
      if (opener !== undefined && line.trimStart().startsWith("}") && indentOf(line) < indentOf(lines[opener]))
        suspect ??= opener;
    }
  }
  const opener = suspect ?? open.at(-1);
  if (open.length === 0 || opener === undefined || fault.line <= opener) return undefined;
  return {
    message: 'A "{" is never closed. Going by the indentation, it is the one on this line: add its "}".',
    line: opener + 1,
  };
}
