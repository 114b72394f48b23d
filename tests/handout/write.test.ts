import { chmodSync, existsSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { parse } from "yaml";
import { gradePath, ROOT, readStored, runCli, statusesOf, tempFolder } from "../support/cli.js";
import { findProgram } from "../support/programs.js";
import { REFERENCE, SKELETON } from "../support/sources.js";
import { courseConfig, filesIn, newHandout, npm, PUBLIC_EXTRA, put, SECRETS, start } from "./student.js";

const TASKS = ["emptySpaceExists", "maxTileExists", "atLeastOneMoveExists", "tilt"];
const tar = findProgram("tar");

let folder: string;
let files: Record<string, string>;
beforeAll(async () => {
  folder = await newHandout();
  files = filesIn(folder);
});

describe("a new handout", () => {
  test("holds the assignment, the skeleton, a test file for each task, and settings", () => {
    const settings = [".gitignore", ".vscode/launch.json", "tsconfig.json", "package-lock.json", "README.md"];
    expect(Object.keys(files)).toEqual(
      expect.arrayContaining([...settings, ...TASKS.map((id) => `tests/${id}.test.ts`)]),
    );
    expect(files["src/model.ts"]).toBe(SKELETON);
    expect(JSON.parse(files["tsconfig.json"]).compilerOptions.strict).toBe(true);
  });

  test("stores its cases and its list of given files as their schemas say", () => {
    for (const id of TASKS) readStored(join(folder, "tests", "cases", `${id}.json`), "handout-cases");
    const listed = Object.keys(readStored(join(folder, "tests", "support", "handout.json"), "handout").files);
    expect([...listed, "src/model.ts", "tests/support/handout.json"].sort()).toEqual(Object.keys(files).sort());
  });

  test("imports only its own files, Node's modules and the packages that it locks", () => {
    const { devDependencies } = JSON.parse(files["package.json"]);
    expect(Object.keys(devDependencies)).toEqual(["@types/node", "esbuild", "typescript", "vitest"]);
    expect(JSON.parse(files["package-lock.json"]).packages[""].devDependencies).toEqual(devDependencies);
    expect(files["package-lock.json"]).not.toContain('"resolved"');

    const imports = Object.entries(files)
      .filter(([path]) => /\.[jt]s$/.test(path))
      .flatMap(([path, text]) =>
        [...text.matchAll(/(?:^import (?:.* from )?|^\} from |await import\()"([^"]+)"/gm)].map(([, name]) => ({
          path,
          name,
        })),
      );
    const isThere = ({ path, name }) =>
      name.startsWith(".")
        ? [name, name.replace(/js$/, "ts")].some((each) => existsSync(join(folder, path, "..", each)))
        : name.startsWith("node:") || Object.keys(devDependencies).some((each) => `${name}/`.startsWith(`${each}/`));
    expect(imports.length).toBeGreaterThan(50);
    expect(imports.filter((each) => !isThere(each))).toEqual([]);

    const bundles = Object.entries(files).filter(([path]) => path.endsWith(".cjs"));
    const required = bundles.flatMap(([, text]) =>
      [...text.matchAll(/(?<![\w'.])require\("([^"]+)"\)/g)].map(([, name]) => name),
    );
    expect(new Set(required.filter((name) => !isBuiltin(name)))).toEqual(new Set(["esbuild"]));
  });

  test("holds nothing of the reference, nor of the code that finds answers", () => {
    const all = Object.values(files).join("\n");
    for (const name of ["tiltColumnUp", "equalsNeighbour", "someCell"]) {
      expect(REFERENCE).toContain(name);
      expect(all).not.toContain(name);
    }
    // A bundle's names are shortened, but not those of the members that a solution cannot do without.
    const addsToScore = /this\.score ?\+=/;
    expect(REFERENCE).toMatch(addsToScore);
    expect(Object.keys(files).filter((path) => path.startsWith("tests/") && addsToScore.test(files[path]))).toEqual([]);
  });

  describe("holds no code that does the work of a task", () => {
    const solutionsIn = async (code: string) => {
      const args = [join(ROOT, "tests", "handout", "find-solutions.js"), "code.js"];
      return JSON.parse((await start(process.execPath, args, tempFolder({ "code.js": code })).done).output);
    };

    test("in its copy of the grader, once the table of pieces is emptied", async () => {
      const bundle = files["tests/support/grader/index.cjs"];
      const table = /\{gap:\["0"\],win:\["2048"\],pair:\[[\d ",]+\]\}/;
      expect(bundle).toMatch(table);
      expect(await solutionsIn(bundle.replace(table, "{gap:[],win:[],pair:[]}"))).toEqual([]);
    });

    test("by a search that finds such code, also inside a function that does more", async () => {
      const planted = [
        "function gap(b) { return b.some((row) => row.includes(0)); }",
        "b.flat().includes(2048)",
        "(b) => b.some((row, r) => row.some((v, c) => v === row[c + 1] || v === b[r + 1]?.[c]))",
        "(line) => line.filter(Boolean).reduce((out, v) => { while (out.at(-1) === v) v += out.pop(); return [...out, v]; }, [])",
      ];
      const code = `function more(b, f) { f(${planted.join(", ")}); for (;;); }`;
      const found = (await solutionsIn(code)).join();
      for (const text of planted) expect(found).toContain(text);
    });
  });

  test("as a ZIP is the same bytes each time, and is graded as not started", async () => {
    const [first, second] = [tempFolder(), tempFolder()].map((place) => join(place, "game.zip"));
    for (const path of [first, second]) expect((await runCli(["handout", path])).code).toBe(0);
    expect(readFileSync(first).equals(readFileSync(second))).toBe(true);
    const { result } = await gradePath(first);
    expect(statusesOf(result)).toEqual(TASKS.map(() => "not-started"));
    expect(result.files[0].path).toBe("game/src/model.ts");
  });

  test("may fill a new repository", async () => {
    const repository = tempFolder({ ".git/HEAD": "ref: refs/heads/main\n" });
    expect((await runCli(["handout", "."], { cwd: repository })).code).toBe(0);
    expect(filesIn(repository)).toEqual({ ...files, ".git/HEAD": "ref: refs/heads/main\n" });
  });

  test.skipIf(!tar)("is the same, and writable, from a packed and read-only tiltgrade", async () => {
    const place = tempFolder();
    const packed = await npm(ROOT, "pack", "--ignore-scripts", "--silent", "--pack-destination", place);
    expect(packed.code, packed.output).toBe(0);
    await start(tar, ["xzf", readdirSync(place)[0]], place).done;
    const installed = join(place, "package");
    for (const path of Object.keys(filesIn(installed))) chmodSync(join(installed, path), 0o444);
    symlinkSync(join(ROOT, "node_modules"), join(installed, "node_modules"), "junction");

    const run = await start(process.execPath, [join(installed, "dist", "cli.js"), "handout", "out"], place).done;
    expect(run.code, run.output).toBe(0);
    expect(filesIn(join(place, "out"))).toEqual(files);
    expect(Object.keys(files).filter((path) => !(statSync(join(place, "out", path)).mode & 0o200))).toEqual([]);
  });
});

describe("writing over work is refused", () => {
  test.for([
    ["a handout", { "to/src/model.ts": "mine" }, ["to"], /already holds src.*--update/],
    ["a folder with other files", { "to/notes.txt": "mine" }, ["to"], /already holds notes.txt/],
    ["a dot-file of the same name", { "to/.gitignore": "mine" }, ["to"], /already holds .gitignore/],
    ["a file", { to: "mine" }, ["to"], /it is a file/],
    ["a ZIP", { "to.zip": "mine" }, ["to.zip"], /already exists/],
    ["no path", {}, [], /Name a new folder/],
    ["an update of a ZIP", { "to.zip": "mine" }, ["to.zip", "--update"], /works on a folder/],
    ["an update of another project", { "package.json": "{}" }, ["--update"], /is no handout/],
    ["an action that is no repository", {}, ["to", "--action", "not a name"], /OWNER\/NAME/],
    ["a configuration that is not there", {}, ["to", "--config", "gone.json"], /gone.json/],
  ] as const)("%s", async ([, before, args, message]) => {
    const cwd = tempFolder(before);
    const { code, stderr } = await runCli(["handout", ...args], { cwd });
    expect({ code, after: filesIn(cwd) }).toEqual({ code: 2, after: before });
    expect(stderr).toMatch(message);
  });
});

describe("with an instructor's configuration and an action", () => {
  let configured: string;
  beforeAll(async () => {
    configured = await newHandout(["--config", courseConfig(), "--action", "staff/tiltgrade@v1"]);
  });

  test("no seed, hidden case or note is in any file, and a public fixture is", () => {
    const all = JSON.stringify(filesIn(configured));
    for (const secret of SECRETS) expect(all).not.toContain(secret);
    const { checks, hidden } = readStored(join(configured, "tests", "cases", "tilt.json"), "handout-cases");
    expect(checks.map(({ id }) => id)).not.toContain("three-equal");
    expect(hidden.checks).toBe(2);
    expect(JSON.stringify(checks)).toContain(PUBLIC_EXTRA);
  });

  test("the workflow names the action and a configuration that grades with the course's points", async () => {
    const workflow = parse(readFileSync(join(configured, ".github", "workflows", "tiltgrade.yml"), "utf8"));
    const step = workflow.jobs.score.steps.at(-1);
    expect(step.uses).toBe("staff/tiltgrade@v1");
    put(configured, { "src/model.ts": REFERENCE });
    const { result } = await gradePath(".", ["--config", step.with.config], { cwd: configured });
    expect(result.score).toBe(result.maxScore);
    expect(result.tasks[3].checks.find(({ id }) => id === "score").maxScore).toBe(30);
  });

  test("the seed of the environment changes nothing", async () => {
    const cwd = tempFolder();
    await runCli(["handout", "."], { cwd, env: { TILTGRADE_SEED: "swordfish" } });
    expect(filesIn(cwd)).toEqual(files);
  });
});
