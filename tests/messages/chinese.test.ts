// What a student reads with --locale zh.
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { renderResult } from "../../grader/library/render.js";
import { askedLocale, terminalLocale } from "../../grader/messages/locales.js";
import { renderAs } from "../../grader/report/formats.js";
import { renderSummary } from "../../grader/report/github-summary.js";
import { widthOf, wrap } from "../../grader/report/lines.js";
import { forReader } from "../../grader/report/translate.js";
import { CALL_FAILURES, resultWith } from "../pages/call-failures.js";
import { gradeClass, gradePath, ROOT, runCli, tempFolder } from "../support/cli.js";
import { edited, MERGES_TWICE, SKELETON, startingWith } from "../support/sources.js";

const CHINESE = /\p{Script=Han}/u;

/** Three words in a row. Code, and what the grader only quotes, are taken out first. */
function englishIn(text: string, result) {
  const quoted = (value): string[] => {
    if (typeof value !== "object" || value === null) return [];
    // A compiler's or an engine's own words have no code, or are a value of a sentence.
    const isForeign = !value.code && (value.kind === "type-error" || /^\w+Error: /.test(value.message));
    const foreign = isForeign ? [value.message] : [value.values?.text, value.values?.error];
    const source = [value.frame, value.text, "effect" in value && value.code, value.output];
    return [...foreign, ...source, ...Object.values(value).flatMap(quoted)].filter((each) => typeof each === "string");
  };
  const squeeze = (each: string) => each.replace(/\s+/g, " ").trim();
  const pieces = quoted(result).flatMap((each) =>
    each.split("\n").map((line) => squeeze(line.replace(/^[> ] *\d+ \|/, ""))),
  );
  const rest = pieces
    .filter((piece) => piece.length > 5)
    .sort((a, b) => b.length - a.length)
    .reduce((left, piece) => left.replaceAll(piece, "¦"), squeeze(text));
  return rest.match(/(?<![\w.-])[A-Za-z][a-z]*,? [a-z]+,? [a-z]+(?![\w.(-])/g) ?? [];
}

function textsOf(result, locale: string) {
  const decode = (html: string) =>
    html.replace(
      /&(#x27|#x3D|#x60|quot|lt|gt|amp);/g,
      (_, name) => ({ "#x27": "'", "#x3D": "=", "#x60": "`", quot: '"', lt: "<", gt: ">", amp: "&" })[name],
    );
  const page = renderResult(result, "html", { locale });
  const { output, tests } = JSON.parse(renderResult(result, "gradescope", { locale }));
  return [
    renderAs("text", result, { locale, width: 1000 }),
    decode(page.replace(/<(style|script|pre)\b.*?<\/\1>/gs, "").replace(/<[^>]*>/g, "¦")),
    decode(
      [...page.matchAll(/ (?:data-(?:cop\w+|seen|status)|aria-label)="(.*?)"/g)].map(([, text]) => text).join("¦"),
    ),
    [output, ...tests.flatMap((each) => [each.name, each.output])].join("¦"),
    decodeURIComponent(renderResult(result, "github", { locale })).replace(/^::\w+ /gm, "¦"),
  ];
}

describe.each([
  ["2048", "fixtures/examples"],
  ["deque", "exercises/deque/fixtures/examples"],
])("the examples of %s", (exercise, examples) => {
  const more = {
    "essay.pdf": "%PDF",
    ...(exercise === "2048" && {
      "unstarted/model.ts": SKELETON,
      "brace/model.ts": edited("freeRow--;", "freeRow--; {"),
      "import/model.ts": `import { x } from "node:fs";\nx();\n${startingWith("tilt", "process.exit();")}`,
    }),
  };
  const settings = {
    exercise,
    scaleTo: 10,
    ...(exercise === "2048" && { checks: { "tilt/other-sizes": { hidden: true } } }),
  };
  let graded: Awaited<ReturnType<typeof gradeClass>>;
  let args: string[];
  beforeAll(async () => {
    const folder = tempFolder(more);
    cpSync(join(ROOT, examples), folder, { recursive: true });
    args = [folder, "--config", join(tempFolder({ "c.json": JSON.stringify(settings) }), "c.json")];
    graded = await gradeClass(folder, [...args.slice(1), "--locale", "zh"]);
  }, 600_000);

  test("show no English sentence in Chinese, and do in English", () => {
    const found = (locale: string) =>
      Object.values(graded.results).map((result) => textsOf(result, locale).flatMap((text) => englishIn(text, result)));
    expect(Object.keys(graded.results).length).toBeGreaterThan(readdirSync(join(ROOT, examples)).length);
    expect([...new Set(found("zh").flat())]).toEqual([]);
    expect(found("en").filter((sentences) => sentences.length === 0)).toEqual([]);
  });

  test("fit a narrow terminal", () => {
    const lines = Object.values(graded.results).flatMap((result) =>
      renderAs("text", result, { locale: "zh", width: 50 }).split("\n"),
    );
    expect(lines.filter((line) => CHINESE.test(line) && widthOf(line) > 50)).toEqual([]);
  });

  test("are not graded again for another language, and only their reports change", async () => {
    const read = (path: string) => readFileSync(join(graded.out, path), "utf8");
    const stored = () => ["results.json", "grades.csv", ...graded.submissions.map((row) => row.result)].map(read);
    const reports = () =>
      readdirSync(join(graded.out, "return")).map((name) => /lang="(.*?)"/.exec(read(`return/${name}`))?.[1]);
    const before = stored();
    expect(new Set(reports())).toEqual(new Set(["zh-Hans"]));
    expect(read("index.html") + before.join()).not.toMatch(CHINESE);

    const { stdout } = await runCli(["batch", ...args, "--out", graded.out]);
    expect(stdout).toContain(`${graded.submissions.length} had not changed`);
    expect(stored()).toEqual(before);
    expect(new Set(reports())).toEqual(new Set(["en"]));
  });
});

test("each way in which a call can go wrong is said in Chinese, also in a job's summary", () => {
  for (const failure of Object.values(CALL_FAILURES).filter((each) => each !== CALL_FAILURES.text)) {
    const result = resultWith([failure]);
    const summary = forReader(result, { locale: "zh" }, (head) => renderSummary({ head, objections: [] }));
    expect([...textsOf(result, "zh"), summary].flatMap((text) => englishIn(text, result))).toEqual([]);
  }
});

describe("the language", () => {
  const wasTerminal = process.stdout.isTTY;
  afterEach(() => {
    vi.unstubAllEnvs();
    process.stdout.isTTY = wasTerminal;
  });

  test("is the option's, then the environment's, then the configuration's", () => {
    vi.stubEnv("TILTGRADE_LOCALE", "");
    expect([askedLocale(), askedLocale(undefined, "zh-CN")]).toEqual([undefined, "zh"]);
    vi.stubEnv("TILTGRADE_LOCALE", "en");
    expect([askedLocale(undefined, "zh"), askedLocale("ZH_cn", "en")]).toEqual(["en", "zh"]);
    vi.stubEnv("TILTGRADE_LOCALE", "../fr");
    expect(() => askedLocale()).toThrow('TILTGRADE_LOCALE: There is no language "../fr". Use en or zh.');
  });

  test.each([
    [true, "zh_CN.UTF-8", "zh"],
    [true, "zh_CN.GBK", "en"],
    [true, "fr_FR.UTF-8", "en"],
    [false, "zh_CN.UTF-8", "en"],
  ])("with a terminal %s and the system's %s is %s", (isTerminal, system, locale) => {
    process.stdout.isTTY = isTerminal;
    vi.stubEnv("LC_ALL", system);
    expect([terminalLocale(undefined), terminalLocale("en")]).toEqual([locale, "en"]);
  });

  test("of the configuration reaches the text and the report, and not result.json", async () => {
    const folder = tempFolder({ "model.ts": MERGES_TWICE, "c.json": '{ "locale": "zh" }' });
    const { stdout, html, result } = await gradePath(join(folder, "model.ts"), ["--config", join(folder, "c.json")]);
    const [, example] = /```text\n(.*?)```/s.exec(readFileSync(join(ROOT, "README.zh.md"), "utf8")) ?? [];
    expect(stdout).toContain(example);
    expect(html).toContain('<html lang="zh-Hans">');
    expect(JSON.stringify(result)).not.toMatch(CHINESE);
  });
});

test("a result of release 1 is shown in Chinese as far as it can be", () => {
  const folder = join(ROOT, "tests", "data", "release-1");
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) =>
    path.endsWith("result.json"),
  );
  const texts = paths.map((path) =>
    renderResult(JSON.parse(readFileSync(join(folder, path), "utf8")), "text", { locale: "zh" }),
  );
  expect(texts.join()).toMatch(/错误类型：[\w-]+\n +\p{Script=Han}/u);
});

test("lines break between Chinese characters, but not before a full stop or inside a name", () => {
  expect(wrap("请检查循环的边界。再看board.move（列）", 16)).toEqual([
    "请检查循环的边",
    "界。再看",
    "board.move（列）",
  ]);
});

test("an exercise's own translations are used, in its handout too, and what they lack stays English", async () => {
  const root = tempFolder();
  const [exercise, handout] = [join(root, "own"), join(root, "handout")];
  cpSync(join(ROOT, "exercises", "starter"), exercise, { recursive: true });
  const translate = (texts: object) =>
    cpSync(tempFolder({ "zh.json": JSON.stringify(texts) }), join(exercise, "translations"), { recursive: true });
  const wrong = join(exercise, "fixtures", "examples", "encode.drops-last-run.ts");

  translate({ "Counts each rum": "统计每一段" });
  const refused = await runCli(["grade", wrong, "--exercise", exercise, "--out", tempFolder()]);
  expect(refused).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/zh.json:1: .*Did you mean "Counts each run"/),
  });

  translate({ "Counts each run": "统计每一段" });
  const { stdout } = await gradePath(wrong, ["--exercise", exercise, "--locale", "zh"]);
  expect(stdout).toMatch(/第一个问题：encode，“统计每一段”.*The last run counts too/s);

  writeFileSync(join(exercise, "skeleton", "README.zh.md"), "# 游程编码\n");
  await runCli(["handout", handout, "--exercise", exercise, "--locale", "zh"]);
  await runCli(["handout", handout, "--exercise", exercise, "--update"]);
  expect(readFileSync(join(handout, "README.md"), "utf8")).toMatch(/^# 游程编码\n\n## 分值/);
  expect(readdirSync(handout)).not.toContain("README.zh.md");
  expect(JSON.parse(readFileSync(join(handout, "tests/cases/reader-language.json"), "utf8"))).toMatchObject({
    locale: "zh",
    ownTexts: { zh: { "Counts each run": "统计每一段" } },
  });
});
