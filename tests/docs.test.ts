// The manual is held to the product: its commands run, its links lead somewhere, and its options are all there.
import { execFile } from "node:child_process";
import { chmodSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import GithubSlugger from "github-slugger";
import MarkdownIt from "markdown-it";
import { describe, expect, test } from "vitest";
import { CLI, ROOT, runCli, tempFolder } from "./support/cli.js";
import { findProgram } from "./support/programs.js";
import { MERGES_TWICE, REFERENCE } from "./support/sources.js";

const bash = findProgram("bash");
const PAGES = ["README.md", "README.zh.md", ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)].filter(
  (name) => name.endsWith(".md"),
);

const read = (page: string) => readFileSync(join(ROOT, page), "utf8");
const parse = (markdown: string) => new MarkdownIt().parse(markdown, {});

/** A block marked `console` needs something that a test does not have, such as a terminal or an LMS's export. */
function blocksOf(page: string, language: string) {
  return parse(read(page)).flatMap(({ type, info, content }) => (type === "fence" && info === language ? content : []));
}

function readersFolder() {
  return tempFolder({
    "class/ada/model.ts": REFERENCE,
    "class/bo/model.ts": MERGES_TWICE,
    "src/model.ts": MERGES_TWICE,
    "tiltgrade.json": blocksOf("docs/configuration.md", "jsonc")[0],
  });
}

describe.skipIf(!bash)("the commands shown", () => {
  test.each(PAGES.filter((page) => blocksOf(page, "sh").length > 0))("in %s run", async (page) => {
    const bin = tempFolder({ tiltgrade: `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n` });
    chmodSync(join(bin, "tiltgrade"), 0o755);
    const running = promisify(execFile)(bash, ["-eo", "pipefail", "-c", blocksOf(page, "sh").join("")], {
      cwd: readersFolder(),
      env: { ...process.env, PATH: bin + delimiter + process.env.PATH },
    });
    await expect(running).resolves.toMatchObject({ stdout: expect.stringMatching(/\S/) });
  });
});

test("the README's failure is real output", async () => {
  const { stdout } = await runCli(["grade", "src"], { cwd: readersFolder() });
  for (const part of blocksOf("README.md", "text")[0].split("  …\n")) expect(stdout).toContain(part);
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
  expect(readdirSync(join(ROOT, "dist")).filter((name) => !page.includes(`\`${name}`))).toEqual([]);
});
