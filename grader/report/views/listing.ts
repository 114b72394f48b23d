import { plainLine, plainText } from "../../common/text.js";
import { MAX_NAME } from "./problem.js";

/** A longer stretch of comments or given code is left out. A shorter one is worth seeing: comments get copied too. */
const MAX_GAP = 8;
const MAX_LINES = 500;
const MAX_CHARACTERS = 30_000;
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
  afterGap: boolean;
  lines: string[];
}

/** For one side of `templates/similarity.hbs`. A match links to its counterpart, by the anchors of the two sides. */
export function listingView(files: ComparedFile[], [own, other]: [string, string]): object[] {
  const room = { lines: MAX_LINES, characters: MAX_CHARACTERS };
  const anchored = new Set<number | undefined>([undefined]);
  const hasRoom = (): boolean => room.lines > 0 && room.characters > 0;
  const blockView = ({ match, afterGap, lines }: Block): object => {
    const isFirst = !anchored.has(match);
    anchored.add(match);
    const link = match && { number: match, colour: match % COLOURS, target: `${other}-${match}` };
    return { afterGap, text: lines.join("\n"), match: link, anchor: isFirst && `${own}-${match}` };
  };

  return files.flatMap((file) => {
    if (!hasRoom()) return [];
    const source = file.text.split("\n");
    const blocks: Block[] = [];
    for (const { line, match, afterGap } of linesToShow(file.lines)) {
      if (!hasRoom()) break;
      const text = `${String(line + 1).padStart(3)}  ${plainText(source[line], MAX_LINE)}`.trimEnd();
      room.lines--;
      room.characters -= text.length;
      const last = blocks.at(-1);
      if (last && last.match === match && !afterGap) last.lines.push(text);
      else blocks.push({ match, afterGap, lines: [text] });
    }
    return { path: plainLine(file.path, MAX_NAME), blocks: blocks.map(blockView), cut: !hasRoom() };
  });
}

/** The compared lines, and the short gaps between them. A gap within a match belongs to it. */
function* linesToShow(lines: ComparedFile["lines"]): Generator<{ line: number; match?: number; afterGap: boolean }> {
  let previous: number | undefined;
  for (const [line, match] of lines) {
    const afterGap = previous !== undefined && line - previous > MAX_GAP + 1;
    if (previous !== undefined && !afterGap) {
      const within = lines.get(previous) === match ? match : undefined;
      for (let between = previous + 1; between < line; between++) yield { line: between, match: within, afterGap };
    }
    yield { line, match, afterGap };
    previous = line;
  }
}
