// Keeps a comment with its line when the code around it changes. In doubt the line is lost, and never guessed.
import type { Anchor } from "./format.js";

const NEIGHBOURS = 3;
const MAX_KEPT = 300;
/** A line that could stand anywhere: it has no names, or only a keyword or two. */
const COMMONPLACE = /^(\W|else|return|break|continue|true|false|try|finally|do)*$/;

export interface Listing {
  path: string;
  lines: string[];
}

export interface Place {
  file: string;
  line: number;
}

export function anchorAt(files: Listing[], { file, line }: Place): Anchor {
  const lines = files.find(({ path }) => path === file)?.lines ?? [];
  const anchor = { file, line, code: kept(lines[line - 1] ?? ""), ...surroundings(lines, line), needs: 0 };
  const others = twinsOf(anchor, files).filter((twin) => twin.file !== file || twin.line !== line);
  const least = COMMONPLACE.test(anchor.code) ? 2 : 0;
  return { ...anchor, needs: others.reduce((most, { shared }) => Math.max(most, shared + 1), least) };
}

/** Where the anchor's line is now, in any of the files. Undefined if it was changed or removed. */
export function follow(anchor: Anchor, files: Listing[]): Place | undefined {
  const twins = twinsOf(anchor, files).sort((a, b) => b.shared - a.shared);
  const all = anchor.before.length + anchor.after.length;
  const unmoved = twins.find(
    ({ file, line, shared }) => file === anchor.file && line === anchor.line && shared === all,
  );
  const [best, next] = twins;
  const found = unmoved ?? (best && best.shared >= anchor.needs && best.shared !== next?.shared ? best : undefined);
  return found && { file: found.file, line: found.line };
}

/** The lines with the anchor's code, each with how many of its neighbours are the anchor's. */
function twinsOf(anchor: Anchor, files: Listing[]): (Place & { shared: number })[] {
  const code = bare(anchor.code);
  const inCommon = (then: string[], now: string[]): number => {
    const differing = then.findIndex((text, index) => bare(text) !== bare(now[index] ?? ""));
    return differing === -1 ? then.length : differing;
  };
  return files.flatMap(({ path, lines }) =>
    lines.flatMap((text, index) => {
      if (bare(kept(text)) !== code) return [];
      const { before, after } = surroundings(lines, index + 1);
      return { file: path, line: index + 1, shared: inCommon(anchor.before, before) + inCommon(anchor.after, after) };
    }),
  );
}

function surroundings(lines: string[], line: number): Pick<Anchor, "before" | "after"> {
  const nearest = (step: number): string[] => {
    const found: string[] = [];
    // The reach is limited, so that a file of blank lines is not searched once for each of them.
    for (let distance = 1; distance <= 50 && found.length < NEIGHBOURS; distance++) {
      const text = kept(lines[line - 1 + step * distance] ?? "");
      if (text !== "") found.push(text);
    }
    return found;
  };
  return { before: nearest(-1), after: nearest(1) };
}

function kept(text: string): string {
  return text.trim().slice(0, MAX_KEPT);
}

/** Without its spaces, so that a change of layout moves no comment. */
function bare(text: string): string {
  return text.replace(/\s/g, "");
}
