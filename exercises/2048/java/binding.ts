// How a submission to 2048 in the Java of Spring 2021 is found and called.
import type { Binding } from "../../../grader/exercise/exercise.js";
import { javaSource } from "../../../grader/intake/java.js";
import { javaCode } from "../../../grader/intake/java-code.js";
import { TASK_IDS } from "../cases/case.js";
import "../messages/index.js";

const PREDICATE = /\bboolean\s+(emptySpaceExists|maxTileExists|atLeastOneMoveExists)\s*\(/;
const TILT = /\b(boolean|void)\s+tilt\s*\(\s*Side\b/;
const STUB = /Exists\s*\(\s*Board\s+\w+\s*\)\s*\{\s*return\s+false\s*;\s*\}/g;

/** The grader has its own of the first four. The rest are the course's window and tests. */
const GIVEN = "Board Tile Side Main Game GUI GUISource BoardWidget BoardLogger InputSource TestUtils".split(" ");

export const JAVA_BINDING: Binding = {
  source: javaSource({
    file: "game2048/Model.java",
    given: GIVEN,
    holdsTasks: (text) => PREDICATE.test(text) || TILT.test(text),
    definesTasks: (text) => PREDICATE.test(text) && TILT.test(javaCode(text)),
    isUntouched: (text) => {
      const code = javaCode(text);
      return code.match(STUB)?.length === 3 && !/\.move\s*\(/.test(code);
    },
    otherVersion,
  }),
  setup: {
    driver: "tiltgrade.exercise2048.Spring2021",
    entry: "game2048.Model",
    given: [],
    subjects: TASK_IDS.map((task) => ({ task, class: "Model", method: task })),
  },
};

/** Each sign is something that the course gave, and not a slip that a student of this version might make. */
function otherVersion(text: string): string | undefined {
  const code = javaCode(text);
  const name = (terms: string, sign: string): string =>
    `another term's version of the exercise (${terms}), in which ${sign}. ` +
    "Only the version of CS61B Spring 2021 can be graded, so this says nothing about whether the work is right.";

  if (/\bgame2048(logic|rendering)\b/.test(code)) {
    return name("CS61B from 2024 on", "the code is split into game2048logic and game2048rendering");
  }
  const hasOwnBoard = /\bnew\s+Board\s*\(\s*(raw)?values\s*\)/i.test(code) || /\bBoard\s+_board\b/.test(code);
  if (/\bvoid\s+tilt\s*\(\s*Side\b/.test(code) && hasOwnBoard && !/\bboolean\s+tilt\s*\(\s*Side\b/.test(code)) {
    return name("CS61B of 2022 or 2023", "tilt returns nothing and Board has other members");
  }
  if (/\btilt\s*\(\s*Side\b/.test(code) && !/\bBoard\b/.test(code) && /\bTile\s*\[\s*\]\s*\[/.test(code)) {
    return name("one of CS61B's older ones", "there is no Board class and Model holds the tiles itself");
  }
  return undefined;
}
