// The manual is held to the product: its commands run, its links lead somewhere, and its options are all there.
import { execFile } from "node:child_process";
import { chmodSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import MarkdownIt from "markdown-it";
import { describe, expect, test } from "vitest";
import { CLI, ROOT, runCli, tempFolder } from "./support/cli.js";
import { findProgram } from "./support/programs.js";
import { MERGES_TWICE, REFERENCE } from "./support/sources.js";

const bash = findProgram("bash");
const PAGES = ["README.md", ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)].filter((name) =>
  name.endsWith(".md"),
);

const read = (page: string) => readFileSync(join(ROOT, page), "utf8");
const tokensOf = (page: string) => new MarkdownIt().parse(read(page), {});

/** A block marked `console` needs something that a test does not have, such as a terminal or an LMS's export. */
function blocksOf(page: string, language: string) {
  return tokensOf(page).flatMap(({ type, info, content }) => (type === "fence" && info === language ? content : []));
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

test.each(PAGES)("%s is listed in the README, and its links lead somewhere", (page) => {
  if (page !== "README.md") expect(read("README.md")).toContain(`(${page})`);
  const links = tokensOf(page)
    .flatMap(({ children }) => children ?? [])
    .flatMap((token) => token.attrGet("href") ?? token.attrGet("src") ?? [])
    .filter((link) => !/^https?:/.test(link));
  const isBroken = (link: string) => {
    const [file, anchor] = link.split("#");
    const target = file ? join(dirname(page), file) : page;
    if (!existsSync(join(ROOT, target))) return true;
    return anchor !== undefined && !new RegExp(`^#+ ${anchor.replaceAll("-", ",?.")}$`, "im").test(read(target));
  };
  expect(links.filter(isBroken)).toEqual([]);
});

test("the page on the architecture explains everything that the build writes", () => {
  const page = read("docs/architecture.md");
  expect(readdirSync(join(ROOT, "dist")).filter((name) => !page.includes(`\`${name}`))).toEqual([]);
});
