import { delimiter, join } from "node:path";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { TASK_IDS, type TaskId } from "../../exercises/2048/cases/case.js";
import { rulesOf } from "../../exercises/2048/cases/rules.js";
import { javaBindings } from "../../exercises/2048/java/binding.js";
import { CLASSES, installKit } from "../../grader/runners/java/install.js";
import { findJdk } from "../../grader/runners/java/jdk.js";
import { Runners } from "../../grader/runners/runners.js";
import { tempFolder } from "../support/cli.js";
import { succeed } from "../support/run.js";
import { buried, nests } from "./programs.js";
import { RIGHT, startingWith, withMembers } from "./sources.js";
import { describeJava } from "./support.js";

const FACTOR = Number(process.env.FUZZ_FACTOR ?? 1);
const runs = (count: number) => ({ seed: 2048, numRuns: count * FACTOR });
const BOARD = [
  [2, 0],
  [2, 4],
];
const runners = new Runners(1);
afterAll(() => runners.close());

/** What each task does with one small board. */
async function observe(text: string, tasks: readonly TaskId[] = ["maxTileExists"]) {
  const files = [{ path: "Model.java", text, sha256: "" }];
  const [answers] = await runners.use(
    { id: "fuzz", language: "java", files, warnings: [] },
    javaBindings()[0].setup,
    async (run) => {
      const all = [];
      for (const task of tasks) {
        const sets = [[{ board: BOARD, startScore: 0, sides: task === "tilt" ? ["NORTH" as const] : [] }]];
        all.push(await run({ task, rules: rulesOf(task), sets, trace: true }));
      }
      return all;
    },
  );
  return answers;
}

const running = (code: string) => withMembers("static int x = 1;", startingWith("maxTileExists", code));

const STOPPED = [
  ["timeout", "while (x != x + 1) {}"],
  ["timeout", "for (; x != x + 1; ) try { for (;;) {} } catch (Error ID) {}"],
  ["recursion", "new Object() { void f() { try { f(); } finally { f(); } } }.f();"],
  ["other", "System.exit(0);"],
  ["other", "((java.util.function.Supplier<Object>) Thread::new).get();"],
  ["other", "new java.util.concurrent.CompletableFuture<Tile>() {}.defaultExecutor();"],
];
const TOKEN = /\w+|\S/g;
const JUNK = [..."{}{}();=\"'<@,.\\#", "else", "public", "static", "class", "int", "return", "new", "->", "//", ""];

describeJava("the Java checks, on generated code", () => {
  test("code with the guard's calls in it computes what it does on a plain JVM", async () => {
    const { java, javac } = findJdk();
    const kit = join(await installKit(findJdk()), CLASSES);
    for (let round = 0; round < FACTOR; round++) {
      const methods = fc
        .sample(nests, { seed: round, numRuns: 80 })
        .map((nest, index) => `static void m${index}() { ${buried("x = x * 17 + 3;", nest)} System.out.println(x); }`);
      const main = `public static void main(String[] args) { ${methods.map((_, index) => `m${index}();`).join(" ")} }`;
      const source = withMembers([...methods, main].join("\n"), running("main(null);"));

      const cwd = tempFolder({ "Model.java": source });
      await succeed(javac, ["-J-XX:TieredStopAtLevel=1", "-cp", kit, "-d", ".", "Model.java"], { cwd });
      const plain = await succeed(java, ["-cp", `.${delimiter}${kit}`, "game2048.Model"], { cwd });
      expect(plain.trim().split("\n")).toHaveLength(80);
      expect(await observe(source)).toMatchObject([{ trace: { output: plain.replaceAll("\r", "") } }]);
    }
  });

  test("no nest of handlers hides a refused use or outlasts the budget", () =>
    fc.assert(
      fc.asyncProperty(fc.constantFrom(...STOPPED), nests, async ([kind, statement], nest) => {
        const message = expect.stringMatching(/is not allowed|budget of steps|too deep/);
        expect(await observe(running(buried(statement, nest)))).toMatchObject([
          { sets: [[{ outcomes: [], error: { kind, message } }]] },
        ]);
      }),
      runs(40),
    ));

  test("a slip of the keys inside one task leaves the tasks that do not use it as they were", async () => {
    const intact = await observe(RIGHT, TASK_IDS);
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...TASK_IDS),
        fc.nat(),
        fc.constantFrom(...JUNK),
        fc.boolean(),
        async (task, place, junk, replaces) => {
          const start = RIGHT.indexOf("{", RIGHT.indexOf(`boolean ${task}(`));
          const tokens = [...RIGHT.slice(start, RIGHT.indexOf("\n    }\n", start) + 6).matchAll(TOKEN)].slice(1);
          const { index, 0: token } = tokens[place % tokens.length];
          const text = `${RIGHT.slice(0, start + index)}${junk} ${RIGHT.slice(start + index + (replaces ? token.length : 0))}`;
          const answers = await observe(text, TASK_IDS);
          const others = (all: unknown[]) => all.filter((_, at) => TASK_IDS[at] !== task);
          expect(others(answers), text).toEqual(others(intact));
        },
      ),
      runs(60),
    );
  });

  test("however a file is mangled, the fault is never the grader's", () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(
          fc.tuple(
            fc.nat(RIGHT.length),
            fc.nat(60),
            fc.oneof(fc.constantFrom(...JUNK, "/*", '"""'), fc.string({ unit: "binary", maxLength: 3 })),
          ),
          { minLength: 1, maxLength: 6 },
        ),
        async (edits) => {
          const text = edits.reduce((so, [at, cut, junk]) => so.slice(0, at) + junk + so.slice(at + cut), RIGHT);
          for (const answer of await observe(text, TASK_IDS))
            expect(answer).not.toMatchObject({ status: "grader-error" });
        },
      ),
      runs(30),
    ));
});

test("whatever a file says, helpers are looked for only inside the submission", () => {
  const words = fc.constantFrom(
    "import",
    "static",
    "package",
    "a",
    "B",
    ".",
    "..",
    "*",
    ";",
    " ",
    "/*",
    '"',
    "new ",
    "(",
  );
  return fc.assert(
    fc.asyncProperty(fc.array(words, { maxLength: 40 }), fc.constantFrom("", "a/", "a/b/"), async (parts, folder) => {
      const text = parts.join("").replace(/import|static|package/g, " $& ");
      const asked: string[] = [];
      const tree = { list: async () => [], read: async (path: string) => void asked.push(path) };
      await javaBindings()[0].source.helpers({ path: `${folder}Model.java`, text, sha256: "" }, tree);
      expect(asked.filter((path) => /^\/|(^|\/)\.\.\//.test(path) || !javaBindings()[0].source.isSource(path))).toEqual(
        [],
      );
    }),
    runs(500),
  );
});
