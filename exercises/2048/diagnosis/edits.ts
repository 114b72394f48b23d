// The edits that a hint tries for the mistakes of 2048. They are near to answers, so no handout may import this file.
import type { EditContext, EditRule } from "../../../grader/judge/diagnosis/edits.js";

const MOVE = /([\w$.]+)\.move ?\(([^,]+),([^,]+),((?:[^()]|\([^()]*\))+)\);/g;
const TRUE_IS_NOTED = /(?<![\w$.] ?)([\w$]+) ?= ?true;/g;

export function editRules({ language, mistake, surroundings }: EditContext): EditRule[] {
  const call = language === "java" ? "()" : "";
  const board = /\bBoard (\w+)|(\w+): Board\b/.exec(surroundings)?.slice(1).find(Boolean) ?? "this.board";
  const size = `${board}.size${call}`;
  const flags = [...new Set([...surroundings.matchAll(/^return ([a-z]\w*);/gm)].map(([, name]) => name))].filter(
    (name) => name !== "true" && name !== "false",
  );
  const rule = (find: RegExp, put: string[], rarity = 0): EditRule => ({ find, put, rarity });

  switch (mistake) {
    case "fixed-size":
      return [
        rule(/(?<![\w$.])4\b/g, [size]),
        rule(/(?<![\w$.])3\b/g, [`(${size} - 1)`]),
        rule(/(?<![\w$.])2\b/g, [`(${size} - 2)`], 1),
      ];
    case "reads-empty-cell":
      return [rule(/((?:[\w$]+\.)*(?:tile\([^()]*\)|[\w$]+))!?\.value(\(\))? ?==/g, ["$1 != null && $&"])];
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

/** Tests for "the cell that was read is empty now". */
function leftItsCell(surroundings: string): string[] {
  return [...new Set(cellsRead(surroundings).map(([read]) => `${read} == null`))].slice(0, 3);
}

/** Tests for "the row that was read is not the row that was moved to". */
function unequal(surroundings: string): string[] {
  const from = cellsRead(surroundings).map(([, , row]) => row.trim());
  const to = [...surroundings.matchAll(/\.move ?\([^,]+,([^,]+),/g)].map(([, row]) => row.trim());
  const tests = from.flatMap((row) => to.filter((target) => target !== row).map((target) => `${row} != ${target}`));
  return [...new Set(tests)].slice(0, 6);
}
