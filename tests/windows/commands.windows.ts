// The installed package on Windows's Node. On Linux each scenario runs there and under Wine, and both must see the same.
// On any other system it runs on that system alone.
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { npm } from "../handout/student.js";
import { ROOT, tempFolder } from "../support/cli.js";
import { MERGES_TWICE, REFERENCE } from "../support/sources.js";
import { type System, thisSystem, wine } from "./systems.js";
import { newUser, type User } from "./user.js";

const systems: System[] = [];
let users: User[];

function stored(user: User, path: string) {
  return JSON.parse(user.read(path));
}

/** What a command printed, once it has ended with this code. */
async function printed(running: ReturnType<User["tiltgrade"]>, expectedCode = 0) {
  const { code, stdout, stderr } = await running;
  expect(code, stdout + stderr).toBe(expectedCode);
  return stdout;
}

async function batch(user: User, path: string, out: string, ...options: string[]) {
  await printed(user.tiltgrade("batch", path, "--out", out, ...options));
  const { submissions } = stored(user, `${out}/results.json`);
  const results = submissions.map((row) => stored(user, `${out}/${row.result}`));
  const scores = Object.fromEntries(submissions.map(({ id, score }) => [id, score]));
  return { scores, submissions, results, grades: user.read(`${out}/grades.csv`) };
}

/** To test another command, add a scenario. It checks what must hold anywhere, and returns what must be the same everywhere. */
const SCENARIOS: Record<string, (user: User) => Promise<unknown>> = {
  async "grade finds the mistake in a file with Windows's line ends"(user) {
    const text = await printed(user.tiltgrade("grade", "班级 1/错 wrong", "--out", "结果 1", "--min-score", "640"), 1);
    expect(text).toContain("merges-twice");
    return { text: text.replaceAll("\\", "/"), result: stored(user, "结果 1/result.json") };
  },

  async "batch grades a folder, and grades it again"(user) {
    const first = await batch(user, "班级 1", "结果 2");
    expect(first.scores).toMatchObject({ "对 right": 640, "停 endless": 560 });
    expect(JSON.stringify(first.results)).toContain('"type-error"');
    user.put({ "班级 1/停 endless/model.ts": REFERENCE });
    const second = await batch(user, "班级 1", "结果 2");
    expect(second.scores).toEqual({ ...first.scores, "停 endless": 640 });
    return [first, second];
  },

  async "batch grades a ZIP"(user) {
    const graded = await batch(user, "下载 1.zip", "结果 3", "--similarity");
    expect(graded.scores).toEqual({ "甲 one": 640, "乙 two": expect.any(Number) });
    return graded;
  },

  async "batch grades Java"(user) {
    const graded = await batch(user, "班级 2", "结果 4", "--jobs", "1");
    expect(graded.scores["对 right"]).toBe(640);
    expect(graded.scores["坏 broken"]).toBeLessThan(640);
    return graded;
  },

  async "gradescope writes scripts that Linux can run"(user) {
    await printed(user.tiltgrade("gradescope", "评分 1.zip", "--java"));
    const entries = await user.readZip("评分 1.zip");
    expect(entries).toContainEqual(expect.stringMatching(/^setup\.sh 100755 /));
    return entries;
  },

  async "handout writes a ZIP"(user) {
    await printed(user.tiltgrade("handout", "作业 1.zip"));
    const entries = await user.readZip("作业 1.zip");
    expect(entries).toContainEqual(expect.stringContaining("src/model.ts "));
    return entries;
  },

  async "a student tests the handout, and hands it in"(user) {
    const handout = "作业 2";
    await printed(user.tiltgrade("handout", handout));
    await user.install(handout, "ci");
    user.put({ [`${handout}/src/model.ts`]: MERGES_TWICE });
    const failed = await printed(user.command(handout, "vitest", ["run", "tilt"]), 1);
    expect(failed).toContain("Expected");
    user.put({ [`${handout}/src/model.ts`]: REFERENCE });
    const passed = await printed(user.command(handout, "vitest", ["run"]));
    await printed(user.node(handout, "scripts/hand-in.js"));
    const handedIn = await user.readZip(`${handout}/hand-in.zip`);
    expect(handedIn).toEqual([expect.stringMatching(/^src\/model\.ts /)]);
    return { failed, passed, handedIn };
  },
};

beforeAll(async () => {
  const packed = tempFolder();
  const { code, output } = await npm(ROOT, "pack", "--silent", "--ignore-scripts", "--pack-destination", packed);
  expect(code, output).toBe(0);
  for (const open of process.platform === "linux" ? [thisSystem, wine] : [thisSystem]) systems.push(await open());
  users = await Promise.all(systems.map((system) => newUser(system, join(packed, output.trim()))));
});

afterAll(() => Promise.all(systems.map((system) => system.close())));

test.each(Object.entries(SCENARIOS))("%s", async (_, scenario) => {
  const [here, ...elsewhere] = await Promise.all(users.map(scenario));
  for (const seen of elsewhere) expect(seen).toEqual(here);
});
