// One side of the similarity page: whole files, with their matching lines marked.
import { plainLine, plainText } from "../../common/text.js";
import { MAX_NAME } from "./problem.js";

/** A match runs on over this many lines that were not compared, such as a comment. */
const MAX_GAP = 8;
/** For one side. Several times the longest real solution. */
export const MAX_CHARACTERS = 100_000;
const MAX_LINE = 4000;
const COLOURS = 5;

export interface ComparedFile {
  path: string;
  text: string;
  /** The lines that were compared, counted from 0 and in order, each with the number of its match if it has one. */
  lines: Map<number, number | undefined>;
}

/** Consecutive lines with one match, or with none. */
interface Block {
  match?: number;
  lines: string[];
}

/** For `templates/similarity.hbs`. A match links to its counterpart, by the anchors of the two sides. */
export function listingView(files: ComparedFile[], [own, other]: [string, string]): object[] {
  let room = MAX_CHARACTERS;
  const anchored = new Set<number | undefined>([undefined]);
  const blockView = ({ match, lines }: Block): object => {
    const isFirst = !anchored.has(match);
    anchored.add(match);
    const link = match && { number: match, colour: match % COLOURS, target: `${other}-${match}` };
    return { text: lines.join("\n"), match: link, anchor: isFirst && `${own}-${match}` };
  };

  return files.map((file) => {
    const matches = matchesOf(file);
    const blocks: Block[] = [];
    for (const [line, source] of file.text.trimEnd().split("\n").entries()) {
      if (room <= 0) break;
      const text = `${String(line + 1).padStart(3)}  ${plainText(source, MAX_LINE)}`.trimEnd();
      room -= text.length;
      const [match, last] = [matches.get(line), blocks.at(-1)];
      if (last && last.match === match) last.lines.push(text);
      else blocks.push({ match, lines: [text] });
    }
    return { path: plainLine(file.path, MAX_NAME), blocks: blocks.map(blockView), cut: room <= 0 };
  });
}

/** The match of each line. A short gap within a match belongs to it. */
function matchesOf({ lines }: ComparedFile): ComparedFile["lines"] {
  const matches = new Map(lines);
  let previous = Number.NEGATIVE_INFINITY;
  for (const [line, match] of lines) {
    if (line - previous <= MAX_GAP + 1 && lines.get(previous) === match) {
      for (let between = previous + 1; between < line; between++) matches.set(between, match);
    }
    previous = line;
  }
  return matches;
}
