// Every message has a translation with the same placeholders, in each language.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { withGrader } from "../../grader/assemble.js";
import { parse } from "../../grader/messages/format.js";
import { ROOT } from "../support/cli.js";

const FOLDERS = ["grader/messages", "exercises/2048/messages", "skeleton/src/game/messages"];
const LOCALES = readdirSync(join(ROOT, FOLDERS[0])).flatMap((name) => /^(?!en\.)(\w+)\.json$/.exec(name)?.[1] ?? []);
const read = (...path: string[]): Record<string, string> => JSON.parse(readFileSync(join(ROOT, ...path), "utf8"));

/** The names of its values, and the cases of each `select`. Which plural forms there are depends on the language. */
function placeholdersOf(sentence: string) {
  const [LITERAL, SELECT, POUND] = [0, 5, 7];
  const walk = (parts) =>
    parts.flatMap(({ type, value, options = {} }) => [
      ...(type === LITERAL || type === POUND ? [] : [value]),
      ...(type === SELECT ? Object.keys(options).map((name) => `${value}=${name}`) : []),
      ...Object.values(options).flatMap((option) => walk(option.value)),
    ]);
  return [...new Set(walk(parse(sentence)))].sort();
}

function faultsOf(english: Record<string, string>, other: Record<string, string>) {
  return [
    ...Object.keys(english)
      .filter((code) => !(code in other))
      .map((code) => `${code} has no translation`),
    ...Object.keys(other)
      .filter((code) => !(code in english))
      .map((code) => `${code} has no English`),
    ...Object.keys(english)
      .filter((code) => code in other && String(placeholdersOf(english[code])) !== String(placeholdersOf(other[code])))
      .map((code) => `${code} has other placeholders`),
  ];
}

test("a missing, a stale and a mismatched translation are each found", () => {
  const english = { a: "A", b: "{n, plural, one {# {x}} other {#}}", c: "{s, select, up {1} other {2}}", d: "{x}" };
  const other = { b: "{n} {y}", c: "{s, select, down {1} other {2}}", d: "'{x}'", e: "E" };
  expect(faultsOf(english, other)).toEqual([
    "a has no translation",
    "e has no English",
    ...["b", "c", "d"].map((code) => `${code} has other placeholders`),
  ]);
});

describe.each(LOCALES)("%s", (locale) => {
  test.each(FOLDERS)("translates all of %s", (folder) => {
    expect(faultsOf(read(folder, "en.json"), read(folder, `${locale}.json`))).toEqual([]);
  });

  test.each(["2048", "deque"])("translates the titles and the assignment of %s", async (exercise) => {
    const titles = await withGrader({ exercise }, async ({ exercise: { tasks, bindings } }) =>
      [tasks, ...bindings.map((binding) => binding.tasks?.(tasks) ?? [])]
        .flat()
        .flatMap(({ checks }) => checks.map(({ title }) => title)),
    );
    const translated = read("exercises", exercise, "translations", `${locale}.json`);
    expect([...new Set(titles)].filter((title) => !(title in translated))).toEqual([]);
    const skeleton = exercise === "2048" ? "skeleton" : `exercises/${exercise}/skeleton`;
    expect(existsSync(join(ROOT, skeleton, `README.${locale}.md`))).toBe(true);
  });

  test("draws the same boards, and names the same code, as the English assignment", () => {
    const [english, other] = ["README.md", `README.${locale}.md`].map((name) =>
      readFileSync(join(ROOT, "skeleton", name), "utf8"),
    );
    const boards = (text: string) => text.match(/\| +[.\d][ .\d]{7,}\|(?= {3}|$)|\+\d+$|^#+ /gm);
    const code = (text: string) => new Set(text.replace(/^```.*?^```/gms, "").match(/`[^`\n]+`/g));
    expect(boards(other.replace(/^\| .*`.*/gm, ""))).toEqual(boards(english.replace(/^\| .*`.*/gm, "")));
    expect([...code(english)].filter((each) => !code(other).has(each))).toEqual([]);
    const headings = [...other.matchAll(/^#+ (.*)/gm)].map(([, title]) => title);
    expect(headings).toEqual(expect.arrayContaining([...other.matchAll(/\]\(#(.*?)\)/g)].map(([, anchor]) => anchor)));
  });
});

test("the game's messages have only plain placeholders, which are all that it fills", () => {
  for (const locale of ["en", ...LOCALES]) {
    expect(Object.values(read(FOLDERS[2], `${locale}.json`)).filter((text) => /\{(?!\w+\})/.test(text))).toEqual([]);
  }
});

test("Chinese has one term for each of tile, tilt, merge and perspective", () => {
  const TERMS = { tile: "方块", tilted: "倾斜", merge: "合并", perspective: "视角" };
  const pairs = FOLDERS.slice(1).flatMap((folder) => {
    const chinese = read(folder, "zh.json");
    return Object.entries(read(folder, "en.json")).map(([code, english]) => [code, english, chinese[code] ?? ""]);
  });
  const strays = Object.entries(TERMS).flatMap(([word, term]) =>
    pairs
      .filter(
        ([, english, chinese]) =>
          new RegExp(`(?<![.{\\w])${word}s?(?![.\\w]\\w|[({}]| \\{)`).test(english) && !chinese.includes(term),
      )
      .map(([code]) => `${code}: ${word}`),
  );
  expect(strays).toEqual([]);
});
