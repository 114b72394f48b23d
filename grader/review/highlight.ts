// Syntax colours, as pieces of text and never as markup.
import java from "highlight.js/lib/languages/java";
import typescript from "highlight.js/lib/languages/typescript";
import { createLowlight } from "lowlight";
import type { Token } from "./api.js";

/** Beyond these, code is left in one colour: the grammars' patterns are slow on long runs of text. */
const MAX_CHARACTERS = 100_000;
const MAX_LINE = 500;

const lowlight = createLowlight({ java, typescript });
type Nodes = ReturnType<typeof lowlight.highlight>["children"];

export function highlight(lines: string[], language: string): Token[][] {
  const text = lines.join("\n");
  if (text.length > MAX_CHARACTERS || lines.some(({ length }) => length > MAX_LINE))
    return lines.map((line) => [[line]]);
  const rows: Token[][] = [[]];
  const walk = (nodes: Nodes, kind?: string): void => {
    for (const node of nodes) {
      if (node.type === "element") {
        const own = /hljs-(\w+)/.exec(String(node.properties.className))?.[1];
        walk(node.children, kind === "comment" ? kind : own);
      }
      if (node.type !== "text") continue;
      for (const [index, piece] of node.value.split("\n").entries()) {
        if (index > 0) rows.push([]);
        if (piece !== "") rows[rows.length - 1].push(kind ? [piece, kind] : [piece]);
      }
    }
  };
  walk(lowlight.highlight(language, text).children);
  return rows;
}
