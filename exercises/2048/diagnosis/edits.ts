// The edits that a hint tries for the mistakes of 2048. They are near to answers, so no handout may import this file.
import type { EditContext, EditRule } from "../../../grader/judge/diagnosis/edits.js";

const MOVE = /([\w$.]+)\.move ?\(([^,]+),([^,]+),((?:[^()]|\([^()]*\))+)\);/g;
const TRUE_IS_NOTED = /(?<![\w$.] ?)([\w$]+) ?= ?true;/g;
/** The rarity of an edit that fits the mistake. It is tried on any line that ran, before the common edits of a suspect. */
const TYPICAL = -2;
const SWAPPED_CELL: EditRule = { find: /\btile\(([^,()]+), ?([^,()]+)\)/g, put: ["tile($2, $1)"], rarity: TYPICAL };

export function editRules({ language, mistake, surroundings }: EditContext): EditRule[] {
  const call = language === "java" ? "()" : "";
  const board = /\bBoard (\w+)|(\w+): Board\b/.exec(surroundings)?.slice(1).find(Boolean) ?? "this.board";
  const size = `${board}.size${call}`;
  const flags = [...new Set([...surroundings.matchAll(/^return ([a-z]\w*);/gm)].map(([, name]) => name))].filter(
    (name) => name !== "true" && name !== "false",
  );
  const rule = (find: RegExp, put: string[], rarity = TYPICAL): EditRule => ({ find, put, rarity });
  const targets = [...new Set(rowsMovedTo(surroundings))];
  const metTile = testsForTile(surroundings, board);

  switch (mistake) {
    case "fixed-size":
      return [
        rule(/(?<![\w$.])4\b/g, [size]),
        rule(/(?<![\w$.])3\b/g, [`(${size} - 1)`]),
        rule(/\{ ?false(, ?false){3} ?\}/g, [`new boolean[${size}]`]),
        rule(/(?<![\w$.])2\b/g, [`(${size} - 2)`], 1),
      ];
    case "reads-empty-cell":
      return [
        rule(/((?:[\w$]+\.)*(?:tile\([^()]*\)|[\w$]+))!?\.value(\(\))? ?==/g, ["$1 != null && $&"]),
        SWAPPED_CELL,
      ];
    case "off-board":
      return [SWAPPED_CELL];
    case "merges-twice":
      // A limit that moves by one row at a merge, where it should move to the row of that merge.
      return [
        rule(
          /([\w$]+) ?(?:--|-= ?1)(?=;)/g,
          targets.flatMap((row) => [`$1 = ${row} - 1`, `$1 = ${row}`]),
        ),
        rule(
          /([\w$]+) ?(?:\+\+|\+= ?1)(?=;)/g,
          targets.map((row) => `$1 = ${size} - (${row})`),
        ),
      ];
    case "merges-across-tile":
      // A search that goes on past a tile.
      return [
        rule(
          /(?<=^\s*)\}\s*$/g,
          metTile.map((test) => `} else if (${test}) break;`),
        ),
        rule(
          /(?<=^\s*)[\w$]+ ?\+?= ?[\w$]+;/g,
          metTile.map((test) => `$& if (${test}) break;`),
          0,
        ),
      ];
    case "wrong-score":
      return [
        rule(/(?<=\bscore ?\+= ?)[^;]+/g, ["2 * ($&)", "($&) / 2"]),
        rule(/(?<=\bscore ?)=(?!=)/g, ["+="]),
        rule(MOVE, [
          `{ ${language === "java" ? "int" : "const"} gain$ = 2 * ($4).value${call}; if ($1.move($2,$3,$4)) this.score += gain$; }`,
        ]),
      ];
    case "reports-no-change":
      return [
        // A helper's answer is dropped.
        rule(/(?<=^\s*)((?:this\.)?[\w$]+ ?\(.+\));/g, [
          "if ($1) return true;",
          ...flags.map((flag) => `if ($1) ${flag} = true;`),
        ]),
        rule(
          MOVE,
          flags.map((flag) => `{ $& ${flag} = true; }`),
        ),
        rule(
          /\bif ?\(([\w$.]+\.move ?\((?:[^()]|\([^()]*\))*\))\)/g,
          ["if ($1 || true)", ...unequal(surroundings).map((test) => `$1; if (${test})`)],
          1,
        ),
      ];
    case "reports-change-without-moving":
      return [
        rule(
          TRUE_IS_NOTED,
          [...leftItsCell(surroundings), ...unequal(surroundings)].map((test) => `{ if (${test}) $& }`),
        ),
      ];
    case "perspective-not-reset":
      return [rule(/\breturn\b[^;(]*;|\bcheckGameOver\(\);/g, [`{ ${board}.setViewingPerspective(Side.NORTH); $& }`])];
    default:
      return [];
  }
}

/** The cells that the function reads, as the calls that read them. */
function cellsRead(surroundings: string): RegExpExecArray[] {
  return [...surroundings.matchAll(/(?:[\w$]+\.)*tile\(([^,()]+), ?([^,()]+)\)/g)];
}

function rowsMovedTo(surroundings: string): string[] {
  return [...surroundings.matchAll(/\.move ?\([^,]+,([^,]+),/g)].map(([, row]) => row.trim());
}

/** Tests for "the search has met a tile", the innermost loop's first. */
function testsForTile(surroundings: string, board: string): string[] {
  const col = cellsRead(surroundings)[0]?.[1];
  const row = [...surroundings.matchAll(/\bfor ?\((?:int|let) ([\w$]+)/g)].at(-1)?.[1];
  const cells = [
    ...(col && row ? [`${board}.tile(${col}, ${row})`] : []),
    ...cellsRead(surroundings)
      .map(([read]) => read)
      .reverse(),
  ];
  return [...new Set(cells)].slice(0, 2).map((cell) => `${cell} != null`);
}

/** Tests for "the cell that was read is empty now". */
function leftItsCell(surroundings: string): string[] {
  return [...new Set(cellsRead(surroundings).map(([read]) => `${read} == null`))].slice(0, 3);
}

/** Tests for "the row that was read is not the row that was moved to". */
function unequal(surroundings: string): string[] {
  const from = cellsRead(surroundings).map(([, , row]) => row.trim());
  const to = rowsMovedTo(surroundings);
  const tests = from.flatMap((row) => to.filter((target) => target !== row).map((target) => `${row} != ${target}`));
  return [...new Set(tests)].slice(0, 6);
}
