// The result depends on the submission alone: not on the jobs, the load, its neighbours or its encoding.
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { withGrader } from "../../grader/assemble.js";
import { gradeClass, gradePath, gradeSources, ROOT, tempFolder } from "../support/cli.js";
import { edited, lineOf, MERGES_TWICE, REFERENCE, SKELETON, startingWith } from "../support/sources.js";

const EXAMPLES = join(ROOT, "fixtures", "examples");

function contentsOf(out: string) {
  const files = readdirSync(out, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(paths.map((path) => [relative(out, path), readFileSync(path, "latin1")]));
}

test("one job and eight give the same bytes, while each keeps the machine busy for the other", async () => {
  const examples = readdirSync(EXAMPLES).map((name) => [name, readFileSync(join(EXAMPLES, name))]);
  const folder = tempFolder({
    ...Object.fromEntries(examples),
    "dice.ts": startingWith("tilt", "if (Math.random() < 0.01) throw new Error(String([Math.random(), new Date()]));"),
    "grows.ts": `const kept = [];\n${startingWith("tilt", "kept.push(new Array(20_000).fill(0));")}`,
    "slows.ts": `let calls = 0;\n${startingWith("tilt", "calls += 4000; for (let i = 0; i < calls; i++) {}")}`,
  });
  const [one, eight] = await Promise.all(["1", "8"].map((jobs) => gradeClass(folder, ["--jobs", jobs])));
  expect(Object.keys(contentsOf(one.out)).length).toBeGreaterThan(3 * examples.length);
  expect(contentsOf(eight.out)).toEqual(contentsOf(one.out));

  for (const name of ["dice.ts", "grows.ts"]) {
    const { result } = await gradePath(join(folder, name));
    expect(result.score).toBeLessThan(640);
    expect(result.tasks).toEqual(one.results[name].tasks);
  }
});

test("tasks that are shared between two runners get the results that one gives", async () => {
  const table = "let table; const slowly = () => { table ??= Array.from({ length: 1e6 }, (_, at) => at % 7).length; };";
  const sources = {
    ...Object.fromEntries(readdirSync(EXAMPLES).map((name) => [name, readFileSync(join(EXAMPLES, name))])),
    "skeleton.ts": SKELETON,
    "trial.ts": `${MERGES_TWICE}\nthrow new Error("my own trial");\nconst text: string = 1;`,
    "broken.ts": startingWith("maxTileExists", "if (", MERGES_TWICE),
    "table.ts": `${table}\n${startingWith("tilt", "slowly();", startingWith("maxTileExists", "slowly();", MERGES_TWICE))}`,
  };
  const folder = tempFolder(sources);
  const gradeAll = (twoRunners: boolean) =>
    withGrader({ jobs: 1, twoRunners }, async (grader) => {
      const results = [];
      for (const name of Object.keys(sources)) results.push(await grader.grade(await grader.open(join(folder, name))));
      return results;
    });
  const [one, two] = await Promise.all([gradeAll(false), gradeAll(true)]);
  expect(one.slice(-3).map(({ warnings }) => warnings.map(({ kind }) => kind))).toEqual([
    ["left-out", "type-error"],
    ["syntax-error"],
    expect.anything(),
  ]);
  expect(two).toEqual(one);
});

test("40 right solutions on eight jobs get 40 full scores", async () => {
  const sources = Array.from({ length: 40 }, (_, index) => [`s${index}`, `${REFERENCE}\nexport const n = ${index};`]);
  const { submissions } = await gradeSources(Object.fromEntries(sources), ["--jobs", "8"]);
  expect(submissions.map(({ score }) => score)).toEqual(Array(40).fill(640));
});

test("a runner that has met many memory eaters still gives full marks", async () => {
  const eats = startingWith("maxTileExists", "const all = []; for (;;) all.push(new Uint8Array(4e6).fill(1));");
  const sources = Array.from({ length: 6 }, (_, index) => [`eats-${index}`, `${eats}\nexport const n = ${index};`]);
  const { submissions } = await gradeSources({ ...Object.fromEntries(sources), right: REFERENCE }, ["--jobs", "1"]);
  expect(submissions.map(({ score }) => score)).toEqual([...Array(6).fill(560), 640]);
});

test("every usual encoding and line end gives the same score and lines", async () => {
  const text = `// COMMENT\n${edited("freeRow--;", "freeRow--; if (freeRow < 0) throw new Error('full'); // COMMENT")}`;
  const withComment = (comment: string, encoding: BufferEncoding) =>
    Buffer.from(text.replaceAll("COMMENT", comment), encoding);
  const { results } = await gradeSources({
    plain: text,
    crlf: text.replaceAll("\n", "\r\n"),
    cr: text.replaceAll("\n", "\r"),
    bom: `\ufeff${text}`,
    "utf-16le": Buffer.concat([Buffer.of(0xff, 0xfe), withComment("合并", "utf16le")]),
    "utf-16be": Buffer.concat([Buffer.of(0xfe, 0xff), withComment("合并", "utf16le").swap16()]),
    "utf-16-unmarked": withComment("plain", "utf16le"),
    "latin-1": withComment("déplacé", "latin1"),
    gbk: withComment("\xba\xcf\xb2\xa2\xb7\xbd\xbf\xe9", "latin1"),
  });
  const seen = (result) => [result.score, result.tasks[3].checks.find((check) => check.failure).failure.error.line];
  expect(results.plain.tasks.map(({ status }) => status)).toEqual(["passed", "passed", "passed", "crashed"]);
  expect(seen(results.plain)[1]).toBe(lineOf(text, "'full'"));
  for (const result of Object.values(results)) expect(seen(result), result.id).toEqual(seen(results.plain));
  expect(JSON.stringify(results.gbk)).toContain("合并方块");
  expect(JSON.stringify(results["latin-1"])).toContain("déplacé");
});

test("a name with spaces and CJK characters is intact in every output", async () => {
  const name = "李 小明 (二)";
  const { out, results } = await gradeSources({ [name]: REFERENCE });
  expect(results[name].score).toBe(640);
  const pages = Object.keys(contentsOf(out)).filter((path) => /\.(html|csv)$|results?\.json$/.test(path));
  expect(pages.length).toBeGreaterThan(5);
  for (const path of pages) expect(readFileSync(join(out, path), "utf8"), path).toContain(name);
});
