import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { publint } from "publint";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { pullRequest, runAction } from "../action/runner.js";
import { setUp, submit } from "../gradescope/image.js";
import { launchBrowser } from "../support/browser.js";
import { ROOT, readStored, tempFolder } from "../support/cli.js";
import { run, succeed } from "../support/run.js";
import { MERGES_TWICE, REFERENCE, SKELETON } from "../support/sources.js";
import { contentsOf, freshRepository, npm, ordinaryUser } from "./places.js";

const WORK = {
  "class/typed.ts": `${REFERENCE}\nexport const wrong: number = "text";\n`,
  "class/wrong.ts": MERGES_TWICE,
  "class/java/Model.java": readFileSync(join(ROOT, "tests/data/java/right/game2048/Model.java"), "utf8"),
};

const CONSUMER = `
import { gradeSubmission, type Result, renderResult } from "tiltgrade";
import schema from "tiltgrade/schemas/result.schema.json" with { type: "json" };

const result: Result = await gradeSubmission(process.argv[2], { signal: AbortSignal.timeout(200_000) });
console.log(result.score, renderResult(result, "junit").slice(0, 5), schema.type);
// @ts-expect-error There is no such format.
export const misspelt = () => renderResult(result, "pdf");
// @ts-expect-error A score can be null.
export const score: number = result.score;
// @ts-expect-error A board is made of numbers.
export const cell: string = ({} as import("tiltgrade").Failure).board?.[0][0];
declare const process: { argv: string[] };
`;

const [prefix, project] = [tempFolder(), tempFolder({ "package.json": '{"type": "module"}', "use.ts": CONSUMER })];
const INSTALLS = [
  { way: "globally from the tarball", bin: join(prefix, "bin"), folder: join(prefix, "lib/node_modules/tiltgrade") },
  {
    way: "in a project from git",
    bin: join(project, "node_modules/.bin"),
    folder: join(project, "node_modules/tiltgrade"),
  },
];
let firstJob;
let tarball: string;

beforeAll(async () => {
  const repository = freshRepository();
  const fromTarball = async () => {
    // GitHub starts the action in a copy like this one. That installs what packing needs.
    firstJob = await runAction(pullRequest({ "model.ts": SKELETON }, { "model.ts": REFERENCE }), {}, repository);
    tarball = join(repository, (await npm(repository, "pack", "--silent")).trim());
    await npm(prefix, "install", "--global", "--prefix", prefix, "--ignore-scripts", tarball);
  };
  await Promise.all([fromTarball(), npm(project, "install", "--allow-git=root", `git+${pathToFileURL(repository)}`)]);
  await succeed("chmod", ["-R", "a=rX", prefix, project]);
}, 900_000);

afterAll(() => succeed("chmod", ["-R", "u+w", prefix, project]));

it("runs as an action from a copy that is not built", () => {
  expect(firstJob).toMatchObject({ code: 0, outputs: { score: "640", "base-score": "0" } });
});

describe("the tarball", () => {
  it("is small, and holds none of the project's tests or sources", () => {
    expect(statSync(tarball).size).toBeLessThan(8 * 1024 ** 2);
    const tops = new Set(Object.keys(contentsOf(INSTALLS[0].folder)).map((path) => path.split("/")[0]));
    tops.delete("README.md");
    tops.delete("README.zh.md");
    expect(tops.delete("LICENSE")).toBe(true);
    expect([...tops].sort()).toEqual([
      "dist",
      "docs",
      "exercises",
      "fixtures",
      "package.json",
      "reference",
      "schemas",
      "skeleton",
    ]);
  });

  it("is clean to publint", async () => {
    const { messages } = await publint({ pack: { tarball: Uint8Array.from(readFileSync(tarball)).buffer } });
    expect(messages).toEqual([]);
  });

  it("has the licences of what it bundles", () => {
    const notices = readFileSync(join(INSTALLS[0].folder, "dist", "THIRD-PARTY-NOTICES.txt"), "utf8");
    for (const words of ["Fabrice Bellard", "Apache License", "\nyargs ", "\nhandlebars "])
      expect(notices).toContain(words);
  });

  it("has the same files as an install from git", () => {
    expect(contentsOf(INSTALLS[0].folder)).toEqual(contentsOf(INSTALLS[1].folder));
  });
});

describe.each(INSTALLS)("installed $way, and read-only", ({ bin, folder }) => {
  const user = ordinaryUser(WORK);
  const command = join(bin, "tiltgrade");
  const tiltgrade = (...args: string[]) => succeed(command, args, user);

  it("cannot be written to", async () => {
    expect((await run("touch", [join(folder, "new")], user)).stderr).toContain("denied");
  });

  it("grades TypeScript, with its type check", async () => {
    await tiltgrade("grade", "class/typed.ts", "--out", "one");
    const result = readStored(join(user.cwd, "one", "result.json"), "result");
    expect(result).toMatchObject({ score: 640, warnings: [{ kind: "type-error" }] });
  });

  it("grades a class, Java included", async () => {
    await tiltgrade("batch", "class", "--out", "all");
    const { submissions } = readStored(join(user.cwd, "all", "results.json"), "results");
    expect(submissions.map(({ language, score }) => [language, score === 640])).toEqual([
      ["java", true],
      ["typescript", true],
      ["typescript", false],
    ]);
  });

  it("writes a whole handout", async () => {
    await tiltgrade("handout", "handout", "--action", "course/tiltgrade");
    const needed = [".gitignore", "package-lock.json", ".vscode/launch.json", ".github/workflows/tiltgrade.yml"];
    expect(needed.filter((path) => !existsSync(join(user.cwd, "handout", path)))).toEqual([]);
    expect(await tiltgrade("grade", "handout")).toContain("0/640");
  });

  it("writes an autograder that grades", async () => {
    await tiltgrade("gradescope", "autograder.zip");
    const root = tempFolder();
    await succeed("unzip", ["-q", join(user.cwd, "autograder.zip"), "-d", join(root, "source")]);
    expect((await setUp(root)).code).toBe(0);
    expect((await submit(root, { "model.ts": REFERENCE })).results.score).toBe(640);
  });

  it("serves a game that can be played", async () => {
    const server = spawn(command, ["play", "--web", "--port", "0"], { ...user, stdio: ["ignore", "pipe", "inherit"] });
    onTestFinished(() => void server.kill());
    const [printed] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.goto(/http:\/\/127\.0\.0\.1:\d+/.exec(String(printed))[0]);
    const tiles = () => page.locator(".tile").count();
    await expect.poll(tiles, { timeout: 60_000 }).toBe(2);
    const afterMoves = async () => {
      for (const key of ["ArrowUp", "ArrowLeft", "ArrowDown"]) await page.keyboard.press(key);
      return tiles();
    };
    await expect.poll(afterMoves, { timeout: 60_000 }).toBeGreaterThan(3);
  });
});

it("passes its own check where it is installed", async () => {
  expect(await succeed(join(INSTALLS[0].bin, "tiltgrade"), ["check"], ordinaryUser({}))).toContain("The check passed.");
});

it("is a typed library", async () => {
  const out = tempFolder();
  const options = ["--strict", "--module", "nodenext", "--target", "es2023", "--resolveJsonModule", "--outDir", out];
  await succeed(join(ROOT, "node_modules/.bin/tsc"), [...options, "use.ts"], { cwd: project });
  const script = readFileSync(join(out, "use.js"), "utf8");
  const args = ["--input-type=module", "-e", script, "use.js", join(INSTALLS[1].folder, "reference")];
  expect(await succeed(process.execPath, args, { cwd: project })).toBe("640 <?xml object\n");
});
