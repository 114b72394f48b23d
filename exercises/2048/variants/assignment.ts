// Makes a variant's assignment from the ordinary one. The instructor's paragraph comes first among the rules, the pictures
// are drawn again, and each passage that is no longer true gives way to one that points at that paragraph.
import { GraderError } from "../../../grader/common/errors.js";
import { lightest } from "../../../grader/judge/shrinking/weight.js";
import { fieldsOf } from "../cases/compare.js";
import { WINNING_TILE } from "../cases/fair.js";
import { weigh } from "../cases/size.js";
import { keeps, SLIDES } from "./changes.js";
import { type Claim, caseOf, changedField } from "./claims.js";
import { pictureOf, redrawn } from "./pictures.js";
import type { Variant } from "./variant.js";

/** A passage of skeleton/README.md, in which `…` stands for any text, and what is said if one of its claims is untrue. */
type Passage = [claims: Claim[], text: string, otherwise: string];

const MERGES: Claim[] = [...SLIDES, "mergesPairs", "alwaysMerges"];
const TILTS: Claim[] = ["leadingPair", "scoresNewTiles", "reportsChange"];
const CHANGED = "[this course's rules](#the-rules)";

const PASSAGES: Passage[] = [
  [SLIDES, "**Rule 1. Every tile…(east, west).", "**Rule 1. Tiles slide** as this course's rules say, and as here."],
  [["scoresOnlyMerges"], " Sliding earns no points.", ""],
  [
    ["scoresNewTiles"],
    ", and that new value is added to the score.",
    ". The score changes as this course's rules say.",
  ],
  [TILTS, " Here the merges earn…merge made.", ""],
  [
    MERGES,
    "**Rule 2. Two equal tiles that meet merge**",
    "**Rule 2. Equal tiles that meet can merge,** as far as this course's rules allow,",
  ],
  [["keepsOrder"], "Empty cells between them…column above.", ""],
  [["mergesOnce", "alwaysMerges"], " Four equal tiles make two.", ""],
  [
    ["mergesOnce"],
    "**Rule 3. A tile merges…ahead of it.",
    "**Rule 3. A tile that a merge has just made** follows this course's rules, as here.",
  ],
  [
    ["leadingPair"],
    "**Rule 4. Of three equal…tilt towards.",
    "**Rule 4. Three equal tiles in a line** follow this course's rules, as here.",
  ],
  [TILTS, "The 2s on the left meet…between them.", ""],
  [TILTS, "Rule 3, in all three rows…4 + 8 + 4 + 8.", ""],
  [TILTS, "Going south, the leading…4 + 8 + 8.", ""],
  [TILTS, "Nothing can go further east.…along the rows.", ""],
  [TILTS, "The rules are the same on every size.…8 + 4 + 8.", ""],
  [["findsEmptyCell"], "Return `true` if at least one cell is empty, and `false` if not.", `Answer by ${CHANGED}.`],
  [
    ["findsWinningTile"],
    "Return `true` if some tile has the winning value, and `false` if not.",
    `Answer by ${CHANGED}.`,
  ],
  [["findsWinningTile"], "You win by making a 2048 tile, and lose", "You win as this course's rules say, and lose"],
  [["findsMove"], "Return `true` if a cell is empty, or if…so it gives `true`.", `Answer by ${CHANGED}.`],
  [["findsMove"], "The first board has an empty cell,…share an edge.", ""],
  [["scoresNewTiles"], "Add the value of each merged tile to `this.score`.", `Change \`this.score\` by ${CHANGED}.`],
  [
    ["reportsChange"],
    "Return `true` if the board changed,…so is a merge.",
    `Return \`true\` or \`false\` by ${CHANGED}.`,
  ],
  [["reportsChange"], "It then does not count as a move, and no new tile appears.", ""],
  [["reportsChange"], "If the tilt changed the board, the game", "If `tilt` returns `true`, the game"],
  [
    ["sameOnEverySide"],
    "You do not have to write `tilt` four times.",
    "What the four sides have in common, you can write once.",
  ],
  [
    ["sameOnEverySide"],
    "then a tilt to the east looks just like a tilt to the north.",
    "then a tilt to the east goes upwards.",
  ],
  [["keepsOrder"], ', such as "Tiles slide north"', ""],
  [["scoresNewTiles"], "It grows by exactly the values of the merged tiles,", "It changes as the rules say,"],
  [["reportsChange"], "`true` if and only if the board changed.", "as the rules say."],
  [[], "[the four rules](#the-rules)", "[the rules](#the-rules)"],
  [[], "by all four rules", "by all the rules"],
];

/** Where the instructor's paragraph goes. */
const BEFORE_THE_RULES = "The pictures show the tilt alone, without the new tile.";

/** 2048 as a tile, and not as the name of the game or as a port. */
const WINNING_TILE_IN_TEXT = /(?<=\b(making a|which is|the|makes|above|hold)\s+)2048\b/g;

export function assignmentOf(ordinary: string, variant: Variant): string {
  const { changes, reference } = variant;
  let text = ordinary;
  for (const [claims, passage, otherwise] of PASSAGES) {
    const pattern = patternOf(passage, ordinary);
    // A passage with no claims is reworded in every variant.
    if (claims.length === 0 || !keeps(changes, claims)) text = text.replace(pattern, () => otherwise);
  }
  text = text.replace(WINNING_TILE_IN_TEXT, String(changes.winningTile)).replace(/\n{3,}/g, "\n\n");
  const place = patternOf(BEFORE_THE_RULES, ordinary);
  return redrawn(text, reference).replace(place, (found) => courseRules(variant, found));
}

function courseRules(variant: Variant, aboutPictures: string): string {
  const { rules, changes } = variant;
  if (changes.tasks.length === 0) return [rules, aboutPictures].filter(Boolean).join("\n\n");
  const pictures = smallestChanges(variant);
  return [
    "**This course's rules differ from those of the usual game.** Code that was written for the usual game loses points.",
    changes.winningTile !== WINNING_TILE && `The winning tile is ${changes.winningTile}.`,
    rules,
    aboutPictures,
    pictures.length > 0 && "Here, for example, the usual game would give another answer:",
    ...pictures,
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** For each thing that the variant changes, such as the board or the score, the smallest case that shows it. */
function smallestChanges({ tasks, changes, reference }: Variant): string[] {
  const shown = tasks.filter(({ id }) => id !== "maxTileExists" || !keeps(changes, ["findsWinningTile"]));
  return shown.flatMap(({ id, calls }) =>
    fieldsOf(id).flatMap((field) => {
      const smallest = lightest(calls.filter((call) => changedField(id, call) === field).map(caseOf), weigh);
      return smallest ? pictureOf(id, [smallest], reference) : [];
    }),
  );
}

/** A passage that cannot be found could not be taken out, so that is a fault even where it is true. */
function patternOf(passage: string, ordinary: string): RegExp {
  const escaped = passage.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const pattern = new RegExp(escaped.replaceAll(" ", "\\s+").replaceAll("…", "[\\s\\S]*?"));
  if (pattern.test(ordinary)) return pattern;
  throw new GraderError(`The assignment no longer says "${passage}". Correct the list of its passages.`);
}
