// The small edits that a hint tries on one line. They are patterns over text, so they serve Java and TypeScript alike.
// An edit that does not compile costs a run and nothing else.
import type { Language } from "../../contracts/submission.js";

export interface EditRule {
  /** Each match is edited on its own, and then all of them together. */
  find: RegExp;
  /** What may stand in its place, with `$&` and `$1` as in `String.replace`. */
  put: string[];
  /** From 1, for the slips that are made most often, to 4. An edit that fits a known mistake has less. */
  rarity: number;
}

/** What a rule may depend on. */
export interface EditContext {
  language: Language;
  /** The id of the mistake that is being looked for. */
  mistake?: string;
  /** The code of the function that holds the line, with its heading. */
  surroundings: string;
}

export interface Edit {
  /** The whole line, as edited. */
  text: string;
  rarity: number;
}

const MAX_LINE = 300;
const MAX_NAMES = 6;
const OPERAND = String.raw`[\w$]+(?:\.[\w$]+|\(\)|\[[^\][]*\])*`;

const RULES: EditRule[] = [
  { find: /(?<=[\w)\]] ?)(?<![<=-])([<>])(?![<>=])/g, put: ["$1="], rarity: 1 },
  { find: /(?<![<>])([<>])=/g, put: ["$1"], rarity: 1 },
  { find: / ?[-+] ?1\b(?!\.)/g, put: [""], rarity: 1 },
  { find: /(?<![\w$.])0\b/g, put: ["1"], rarity: 2 },
  { find: /(?<![\w$.])1\b/g, put: ["0", "2"], rarity: 2 },
  { find: /(?<![\w$.])2\b/g, put: ["1"], rarity: 2 },
  { find: /\btrue\b/g, put: ["false"], rarity: 2 },
  { find: /\bfalse\b/g, put: ["true"], rarity: 2 },
  { find: /(?<![!=])==/g, put: ["!="], rarity: 3 },
  { find: /!=/g, put: ["=="], rarity: 3 },
  { find: /&&/g, put: ["||"], rarity: 3 },
  { find: /\|\|/g, put: ["&&"], rarity: 3 },
  { find: /(?<!\+)\+(?!\+)/g, put: ["-"], rarity: 3 },
  { find: /(?<!-)-(?![->])/g, put: ["+"], rarity: 3 },
  { find: /(?<![\w$)\]])!(?!=)/g, put: [""], rarity: 3 },
  { find: /\bcontinue\b/g, put: ["break"], rarity: 2 },
  { find: /\bbreak\b/g, put: ["continue"], rarity: 2 },
  { find: /(?<=^\s*[\w$.]+ ?)=(?!=)/g, put: ["+="], rarity: 3 },
  { find: /^(\s*)([\w$.]+) ?= ?([^;=]*\));?$/g, put: ["$1$2 = $3 || $2;"], rarity: 2 },
  { find: /\(([^(),]+), ?([^(),]+)(?=[,)])/g, put: ["($2, $1"], rarity: 3 },
  // A bound or an index that is one off.
  { find: new RegExp(`(?<=[<>=] ?)${OPERAND}(?= ?[;)&|])`, "g"), put: ["$& - 1", "$& + 1"], rarity: 3 },
  { find: /(?<=\[)[^\][]+(?=\])/g, put: ["$& - 1", "$& + 1"], rarity: 3 },
  // A condition, a part of one or a statement that should not be there.
  { find: /(?<=\bif ?\().*(?=\) ?\{?\s*$)/g, put: ["true", "false"], rarity: 2 },
  { find: / ?(&&|\|\|)(?:[^&|()]|\([^()]*\))+/g, put: [""], rarity: 2 },
  { find: /(?<=\()(?:[^&|()]|\([^()]*\))+(&&|\|\|)/g, put: [""], rarity: 2 },
  {
    find: /(?<=^\s*)(?:(?:break|continue|return)\b|[\w$.[\]]+ ?(?:[-+]?=|\+\+|--|\())[^{}]*;\s*$/g,
    put: [";"],
    rarity: 2,
  },
  // A call or a test that is skipped because of what came before it.
  { find: /\b([\w$]+) ?= ?\1 ?(\|\||&&) ?([^;]*\))/g, put: ["$1 = $3 $2 $1"], rarity: 1 },
  { find: /\belse (?=if\b)/g, put: [""], rarity: 2 },
  // A loop that goes on when it should stop.
  { find: /(?<=^\s*)(?!return|break|continue)[\w$][^{}]*;\s*$/g, put: ["$& break;"], rarity: 3 },
  { find: /(?<=^\s*)\}\s*$/g, put: ["} else break;"], rarity: 2 },
];

/** `code` is the line with its comments and strings blanked out. */
export function editsOf(text: string, code: string, rules: EditRule[]): Edit[] {
  if (text.length > MAX_LINE) return [];
  return rules.flatMap(({ find, put, rarity }) => {
    const matches = [...code.trimEnd().matchAll(find)].filter(({ 0: found, index }) => text.startsWith(found, index));
    // A slip is often made once for the column and again for the row.
    const groups = [...matches.map((match) => [match]), ...(matches.length > 1 ? [matches] : [])];
    return groups.flatMap((group) =>
      put.map((pattern) => ({
        text: group.reduceRight((line, match) => replaced(line, match, pattern), text),
        rarity,
      })),
    );
  });
}

function replaced(text: string, match: RegExpExecArray, pattern: string): string {
  const filled = pattern.replace(/\$([&\d])/g, (_, group: string) => match[group === "&" ? 0 : Number(group)] ?? "");
  return text.slice(0, match.index) + filled + text.slice(match.index + match[0].length);
}

/** The rules for any exercise. The last put one of the function's numeric variables in the place of another. */
export function commonRules({ surroundings }: EditContext): EditRule[] {
  const declared = surroundings.matchAll(/\b(?:int|long|let) ([\w$]+) ?[=,;)]|([\w$]+): number\b/g);
  const names = [...new Set([...declared].map(([, before, after]) => before ?? after))].slice(0, MAX_NAMES);
  const swaps = names.map((name) => ({
    find: new RegExp(String.raw`(?<![\w$.]|\b(?:int|long|let) )${name.replaceAll("$", "\\$")}(?![\w$(])`, "g"),
    put: names.filter((other) => other !== name),
    rarity: 4,
  }));
  return [...RULES, ...swaps];
}
