// What takes the place of a top-level part that does not parse, going by how it begins.

/** The text that takes the part's place, given the expression for its stand-in. */
export type Replacement = (standIn: string) => string;

export interface Heading {
  name: string;
  exported: boolean;
  keyword: string;
}

const NAMED =
  /^\s*(export\s+)?(?:async\s+|abstract\s+)?(function\s*\*?|class\s|const\s+enum\s|enum\s|const\s|let\s|var\s)\s*([\p{L}\p{N}_$]+)/u;
/** A heading whose keyword is misspelt, absent or Java's. */
const GARBLED = /^\s*(\w+)\s+(?:[\w[\]]+\s+){0,4}([A-Za-z_$][\w$]*)\s*([({=]|:\s*\S+\s*=)/;
const TYPE = /^\s*(?:export\s+|import\s+)?(?:type|interface)\b/;
const IMPORT = /^\s*import\b([\s\S]*?)(?:\bfrom\b|_{2}|$)/;
const NOT_NAMES =
  /^(?:type|as|default|function|class|const|let|var|if|else|for|while|do|await|switch|case|try|catch|return|new|this|in|with|true|false|null)$/;

export function headingOf(line: string): Heading | undefined {
  const [, exported, keyword, name] = NAMED.exec(line) ?? [];
  return name === undefined ? undefined : { name, keyword, exported: exported !== undefined };
}

export function standingIn({ name, exported, keyword }: Heading): Replacement {
  const prefix = exported ? "export " : "";
  return (standIn) =>
    keyword.startsWith("function")
      ? `${prefix}function ${name}() { ${standIn}(); }`
      : `${prefix}var ${name} = ${standIn};`;
}

/** For the lines of a part with no proper heading. */
export function replacementFor(lines: string[]): Replacement {
  const text = lines.join("\n");
  if (TYPE.test(text)) return () => "";

  const imported = IMPORT.exec(text)?.[1].match(/[A-Za-z$][\w$]*\b(?!\s+as\b)/g);
  const names = imported?.filter((name) => !NOT_NAMES.test(name)) ?? [];
  if (imported) return (standIn) => names.map((name) => `var ${name} = ${standIn};`).join(" ");

  const [, first, name, next] = GARBLED.exec(text) ?? [];
  if (name !== undefined && !NOT_NAMES.test(name) && !/^(?:await|new|void|throw|return)$/.test(first))
    return standingIn({
      name,
      exported: /^(?:ex\w+|public)$/i.test(first),
      keyword: next === "(" ? "function" : "var",
    });
  // Nobody can tell what a broken list of exports meant. This does not parse, so the file fails as a whole.
  return /\bexport\b/.test(text) ? () => ")" : () => "";
}
