import { readFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { describe, expect, test } from "vitest";
import { rank } from "../../grader/course/similarity/rank.js";
import { workOf } from "../../grader/course/similarity/work.js";
import { example } from "../pages/states.js";
import { ROOT } from "../support/cli.js";
import { EXERCISE } from "../support/exercise.js";
import { edited, REFERENCE, SKELETON } from "../support/sources.js";

const JAVA = readFileSync(join(ROOT, "tests", "data", "java", "right", "game2048", "Model.java"), "utf8");
const ORIGINALS = { typescript: REFERENCE, java: JAVA };
const STYLES = ["look-ahead", "no-perspective", "plan-first", "recursive", "slide-merge-slide", "step-by-step"];

function author(id: string, texts: string | string[], language = "typescript", group?: string) {
  const code = {
    language,
    vocabulary: EXERCISE.vocabulary,
    files: [texts].flat().map((text, index) => ({ path: `f${index}`, text, sha256: "" })),
  };
  return { id, group, code, work: workOf(code) };
}

const honest = () => STYLES.map((style) => author(style, example(`right-${style}`)));
const idsOf = ({ sides }) => sides.map((side) => side.map(({ id }) => id));
const pairsOf = (authors) => rank(authors, new Set()).pairs;

/** The similarity of a copy to its original, which has to be the first pair in a class of honest solutions. */
function caught(language: string, copy: string | string[], original = ORIGINALS[language]) {
  const [first] = pairsOf([...honest(), author("original", original, language), author("copy", copy, language)]);
  expect(idsOf(first)).toEqual([["original"], ["copy"]]);
  return first.similarity;
}

function changed(source: string, ...edits: [RegExp, string][]) {
  return edits.reduce((text, [pattern, replacement]) => {
    expect(text).toMatch(pattern);
    return text.replace(pattern, replacement);
  }, source);
}

const NAMES = /(?<![.\w])(col|row|tile|changed|freeRow|mergeable|side)\b(?![("]|\.js)|tiltColumnUp/g;
const rename = (source: string) => changed(source, [NAMES, "列$1_x"]);
const reformat = (source: string) => changed(source, [/\/\/.*/g, ""], [/\s+/g, " "], [/([{,(])/g, "$1\n\t"]);
const comment = (source: string) => changed(source, [/;\n/g, "; /* it's { mine */ // all \"mine\n"]);

describe.each(["typescript", "java"])("%s", (language) => {
  const source = ORIGINALS[language];
  const isJava = language === "java";
  const reorder = (text: string) =>
    isJava
      ? changed(text, [/( {4}public boolean tilt[\s\S]*?)( {4}public static boolean empty[\s\S]*)\}\n$/, "$2\n$1}"])
      : changed(text, [/(\/\*\* Returns true if at least[\s\S]*?)(function someCell[\s\S]*)/, "$2\n$1"]);
  const print = (text: string) =>
    changed(text, [
      /(changed = true;|continue;)/g,
      `$1 ${isJava ? "System.out.println" : "console.log"}("at " + (col));`,
    ]);

  test("renaming", () => expect(caught(language, rename(source))).toBe(1));
  test("reformatting", () => expect(caught(language, reformat(source))).toBe(1));
  test("new comments", () => expect(caught(language, comment(source))).toBe(1));
  test("reordering functions", () => expect(caught(language, reorder(source))).toBe(1));
  test("adding print statements", () => expect(caught(language, print(source))).toBe(1));
  test("all of those at once", () => expect(caught(language, reformat(rename(print(reorder(source)))))).toBe(1));

  test("adding braces and brackets, and spelling ++ out", () => {
    const copy = changed(source, [/ continue;/, " { continue; }"], [/freeRow \+ 1/, "($&)"], [/col\+\+/g, "col += 1"]);
    expect(caught(language, copy)).toBe(1);
  });

  test("swapping statements", () => {
    const copy = changed(
      source,
      [/(mergeable = tile.*;)(\s*)(freeRow--;)/, "$3$2$1"],
      [/(.*2 \* tile.*\n)(.*\n)/, "$2$1"],
    );
    expect(caught(language, copy)).toBeGreaterThan(0.7);
  });

  test("padding with dead code", () => {
    const dead = "if (freeRow < -9) { freeRow = freeRow * 3 % 7; }";
    expect(caught(language, changed(source, [/continue;|freeRow--;/g, `$& ${dead}`]))).toBeGreaterThan(0.7);
  });

  test("a copy that does not compile", () => {
    expect(caught(language, edited("freeRow--;", 'freeRow--; ) "oops', source))).toBeGreaterThan(0.8);
  });
});

test("stripping the types and minifying the names", () => {
  const { code } = transformSync(REFERENCE, { loader: "ts", minifyIdentifiers: true, minifyWhitespace: true });
  expect(caught("typescript", code)).toBeGreaterThan(0.85);
});

test("dropping the semicolons", () => expect(caught("typescript", REFERENCE.replaceAll(";\n", "\n"))).toBe(1));

test("moving functions into a helper file", () => {
  const at = REFERENCE.indexOf("/** A board and");
  expect(caught("typescript", [REFERENCE.slice(at), REFERENCE.slice(0, at)])).toBe(1);
});

test("translating tilt from one language into the other", () => {
  const [first] = pairsOf([...honest(), author("original", JAVA, "java"), author("copy", REFERENCE)]);
  expect(idsOf(first)).toEqual([["original"], ["copy"]]);
});

test("fifty near copies do not bury another pair", () => {
  const ring = Array.from({ length: 50 }, (_, n) => author(`r${n}`, edited("freeRow--;", `freeRow -= ${n + 2};`)));
  const others = Array.from({ length: 20 }, (_, n) =>
    author(`o${n}`, `f(${`a * ${n} + ${n}, `.repeat(3)}${range(n)})`),
  );
  const copy = author("copy", `${example("right-recursive")}\nfunction f() { return ${range(99)}; }`);
  const pairs = pairsOf([...honest(), ...ring, ...others, copy]).map(idsOf);
  expect(pairs.findIndex((ids) => String(ids) === "recursive,copy")).toBeLessThan(110);
  expect(pairs).toContainEqual([["recursive"], ["copy"]]);
});

function range(from: number) {
  return Array.from({ length: 35 }, (_, n) => 100 * from + n).join(" + ");
}

describe("what is not a match", () => {
  test("solutions in different styles", () => {
    expect(pairsOf([...honest(), author("reference", REFERENCE)])[0].similarity).toBeLessThan(0.4);
  });

  test("untouched skeletons, and code that is no more than one predicate", () => {
    const short = edited(
      'throw new Error("TODO: write emptySpaceExists");',
      "for (const t of all(board)) if (!t) return true; return false;",
      SKELETON,
    );
    const ranking = rank(
      [SKELETON, SKELETON, short, short].map((text, n) => author(`s${n}`, text)),
      new Set(),
    );
    expect([ranking.pairs.length, ranking.tooShort.length]).toEqual([0, 4]);
  });

  test("the members that come with the Java exercise", () => {
    const given = `@Override public String toString() { return "" + ${range(1)}; }\n public void clear() {`;
    expect(author("a", edited("public void clear() {", given, JAVA), "java").work).toEqual(
      author("b", JAVA, "java").work,
    );
  });

  test("a helper that the whole class was given", () => {
    const helper = `function given() { return ${range(500)} + ${range(501)}; }`;
    const all = Array.from({ length: 30 }, (_, n) => author(`s${n}`, [`function f() { return ${range(n)}; }`, helper]));
    expect(pairsOf(all.slice(0, 5))[0].similarity).toBeGreaterThan(0.6);
    expect(pairsOf(all)).toEqual([]);
  });

  test("the members of one group, though someone outside it still is", () => {
    const near = edited("freeRow--;", "freeRow -= 2;");
    const team = [REFERENCE, REFERENCE, near].map((text, n) => author(`t${n}`, text, "typescript", "team"));
    expect(pairsOf(team)).toEqual([]);
    expect(idsOf(pairsOf([...team, author("outsider", REFERENCE)])[0])).toEqual([["t0", "t1"], ["outsider"]]);
  });
});
