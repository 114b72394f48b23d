// The manual is held to the product: its commands run, its links lead somewhere, and its options are all there.
import { execFile, execSync } from "node:child_process";
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join, sep } from "node:path";
import { promisify } from "node:util";
import GithubSlugger from "github-slugger";
import MarkdownIt from "markdown-it";
import { describe, expect, test } from "vitest";
import { zipOf } from "../grader/files/write-zip.js";
import { CLI, ROOT, runCli, tempFolder } from "./support/cli.js";
import { findProgram } from "./support/programs.js";
import { MERGES_TWICE, REFERENCE } from "./support/sources.js";

const bash = findProgram("bash");
const PAGES = ["README.md", "README.zh.md", ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)].filter(
  (name) => name.endsWith(".md"),
);

const read = (page: string) => readFileSync(join(ROOT, page), "utf8");
const parse = (markdown: string) => new MarkdownIt().parse(markdown, {});

/**
 * The code blocks of a text. Those marked `sh` are run, and `text output` is a part of what they print. A block with a
 * file's name after its language is that file. One marked `console` needs what a test lacks, such as a terminal or GitHub.
 */
function fencesOf(markdown: string) {
  return parse(markdown)
    .filter(({ type }) => type === "fence")
    .map(({ info, content }) => ({ info, content, file: /^\w+ (\S+\.\w+)$/.exec(info)?.[1] }));
}

const blocksOf = (markdown: string, kind: string) =>
  fencesOf(markdown).flatMap(({ info, content }) => (info === kind ? content : []));

/** The pieces of a sample of output, in which "…" stands for what is left out. */
const piecesOf = (sample: string) => sample.split("…").map((piece) => piece.trim());

const example = (name: string) => read(`fixtures/examples/${name}.ts`);

/** The files that the pages take the reader to have. */
async function readersFolder() {
  const handIn = (name: string) => zipOf([["src/model.ts", example(name)]]);
  return tempFolder({
    "class/ada/model.ts": REFERENCE,
    "class/bo/model.ts": MERGES_TWICE,
    "src/model.ts": MERGES_TWICE,
    "tiltgrade.json": blocksOf(read("docs/configuration.md"), "jsonc")[0],
    "submissions.zip": await zipOf([
      ["studenta_4101_77001_hand-in.zip", await handIn("right-look-ahead")],
      ["studentb_LATE_4102_77002_hand-in.zip", await handIn("tilt.merges-twice")],
      ["studentc_LATE_4103_77003_hand-in.zip", await handIn("tilt.leaves-gap")],
    ]),
    "gradebook.csv": [
      "Student,ID,SIS User ID,SIS Login ID,Section,2048 (5512)",
      "    Points Possible,,,,,100.00",
      ...[..."ABCD"].map((letter, at) => `"Student, ${letter}",${4101 + at},,,Lab 1,`),
    ].join("\n"),
  });
}

/** Adds the repositories of three students, of whom the last went on working after the deadline. */
function addClones(folder: string) {
  for (const [student, name, date] of [
    ["a", "right-look-ahead", "2026-02-28"],
    ["b", "tilt.merges-twice", "2026-02-28"],
    ["c", "tilt.leaves-gap", "2026-02-28"],
    ["c", "right-recursive", "2026-03-03"],
  ]) {
    const cwd = join(folder, "clones", `2048-student-${student}`);
    mkdirSync(cwd, { recursive: true });
    writeFileSync(join(cwd, "model.ts"), example(name));
    const commit = `git -c user.name=Student -c user.email=student@example.edu commit -qm Work --date ${date}T12:00Z`;
    const env = { ...process.env, GIT_COMMITTER_DATE: `${date}T12:00Z` };
    execSync(`git init -qb main && git add . && ${commit}`, { cwd, env });
  }
}

/** Each page is one walk, except that a section such as "On Canvas" starts afresh. */
const WALKS = PAGES.flatMap((page) =>
  read(page)
    .split(/^(?=## On )/m)
    .map((text) => ({ page, heading: text.split("\n")[0], text })),
).filter(({ text }) => blocksOf(text, "sh").length > 0);

describe.skipIf(!bash)("the commands shown", () => {
  test.each(WALKS)("in $page, from $heading, run and print what is shown", async ({ text }) => {
    const bin = tempFolder({ tiltgrade: `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n` });
    chmodSync(join(bin, "tiltgrade"), 0o755);
    const cwd = await readersFolder();
    if (text.includes("batch clones")) addClones(cwd);
    const script = fencesOf(text)
      .map(({ info, content, file }) =>
        file ? `cat > ${file} <<'END'\n${content}END\n` : info === "sh" ? content : "",
      )
      .join("");
    const { stdout } = await promisify(execFile)(bash, ["-eo", "pipefail", "-c", script], {
      cwd,
      env: { ...process.env, NO_COLOR: "1", PATH: bin + delimiter + process.env.PATH },
    });
    expect(stdout).toMatch(/\S/);
    for (const piece of blocksOf(text, "text output").flatMap(piecesOf)) expect(stdout).toContain(piece);
  });
});

test("the README's failure is real output", async () => {
  const { stdout } = await runCli(["grade", "src"], { cwd: await readersFolder() });
  for (const piece of piecesOf(blocksOf(read("README.md"), "text")[0])) expect(stdout).toContain(piece);
});

test("every option of every command is in the list of commands", async () => {
  const commands = [...(await runCli(["--help"])).stdout.matchAll(/^ {2}tiltgrade (\w+)/gm)].map((found) => found[1]);
  const helps = await Promise.all(commands.map((command) => runCli([command, "--help"])));
  const options = helps.flatMap(({ stdout }) => stdout.match(/(?<=^ {6})--(?!version)[\w-]+/gm) ?? []);
  expect(options).toContain("--never-lower");
  expect([...commands, ...options].filter((name) => !read("docs/commands.md").includes(`\`${name}`))).toEqual([]);
});

/** The anchors that GitHub gives the headings of this text. */
function anchorsOf(markdown: string) {
  const slugger = new GithubSlugger();
  const tokens = parse(markdown);
  return tokens
    .filter((_, at) => tokens[at - 1]?.type === "heading_open")
    .map(({ children }) => children.filter(({ type }) => type === "text" || type === "code_inline"))
    .map((words) => slugger.slug(words.map(({ content }) => content).join("")));
}

/** The links and pictures of a page that lead to no file or no heading. Those to the web are not followed. */
function brokenLinks(path: string) {
  const isBroken = (link: string) => {
    const [file, anchor] = link.split("#").map(decodeURIComponent);
    const target = file ? join(dirname(path), file) : path;
    if (!existsSync(target)) return true;
    return anchor !== undefined && !anchorsOf(readFileSync(target, "utf8")).includes(anchor);
  };
  return parse(readFileSync(path, "utf8"))
    .flatMap(({ children }) => children ?? [])
    .flatMap((token) => token.attrGet("href") ?? token.attrGet("src") ?? [])
    .filter((link) => !/^https?:/.test(link) && isBroken(link));
}

test("a link counts as broken exactly where it is broken on GitHub", () => {
  const headings = "# One, two\n## `result.json`\n## A [linked](a.md) word\n## Twice\n## Twice\n## 常用选项\n";
  const sound = ["#one-two", "#resultjson", "#a-linked-word", "#twice-1", "#常用选项", "b.md#other"];
  const broken = ["#one,-two", "#result-json", "#twice-2", "#comment", "b.md#one-two", "c.md"];
  const links = [...sound, ...broken].map((link) => `[link](${link})`).join(" ");
  const folder = tempFolder({ "a.md": `${headings}\`\`\`sh\n# comment\n\`\`\`\n${links}`, "b.md": "# Other" });
  expect(brokenLinks(join(folder, "a.md"))).toEqual(broken);
});

test.each(PAGES)("%s is listed in the README, and its links lead somewhere", (page) => {
  if (page !== "README.md") expect(read("README.md")).toContain(`(${page})`);
  expect(brokenLinks(join(ROOT, page))).toEqual([]);
});

test("the page on the architecture explains everything that the build writes", () => {
  const page = read("docs/architecture.md");
  // An earlier build may have left an empty folder, so only files count.
  const written = readdirSync(join(ROOT, "dist"), { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(ROOT, "dist", path)).isFile())
    .map((path) => path.split(sep)[0]);
  expect(written).toContain("cli.js");
  expect([...new Set(written)].filter((name) => !page.includes(`\`${name}`))).toEqual([]);
});
