/** A line of Markdown that opens or closes a block of code. Comments and Java's text blocks are matched to pass over them. */
const FENCE = /\/\*[\s\S]*?(?:\*\/|(?![\s\S]))|\/\/.*|"""[\s\S]*?"""|^([ \t]*(?:`{3,}|~{3,})[^`\n]{0,80})$/gm;
const DECLARATION = /^[ \t]*(?:import|export|package|public|class|function|const|let)\s.{0,300}[{;][ \t]*$/m;

/** The code of a file that was pasted with its Markdown fences. What is not code becomes empty lines, so line numbers stay. */
export function withoutCodeFence(text: string): string {
  if (!/```|~~~/.test(text)) return text;
  const parts: string[] = [];
  let start = 0;
  let beginsWithCode: boolean | undefined;
  for (const { 1: fence, index } of text.matchAll(FENCE)) {
    if (fence === undefined) continue;
    beginsWithCode ??= DECLARATION.test(text.slice(0, index));
    // Among code, a row of tildes is more likely a line of a banner that is printed.
    if (beginsWithCode && fence.trim().startsWith("~")) continue;
    parts.push(text.slice(start, index));
    start = index + fence.length;
  }
  parts.push(text.slice(start));
  // Code before the first fence means that only a piece was pasted. Otherwise words and examples surround the largest block.
  if (beginsWithCode) return parts.join("");
  const sizes = parts.map((part) => part.split(/[{};]/).length);
  const largest = sizes.reduce((best, size, index) => (size > sizes[best] ? index : best), 0);
  return parts.map((part, index) => (index === largest ? part : part.replace(/[^\n]/g, ""))).join("");
}
