// A class of real clones: which commit is graded, and what their histories bring to staff's attention.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { gradeClass, tempFolder } from "../support/cli.js";
import { configWith, fileWith, RIGHT, WRONG } from "./support.js";

const LATE = { deadline: "2026-03-01 23:59", timeZone: "America/New_York" };
const EARLY = "2026-02-27T12:00:00-05:00";
const LAST_SECOND = "2026-03-01T23:59:59-05:00";
const TOO_LATE = "2026-03-02T00:00:00-05:00";

const folder = tempFolder({ "mailed.ts": RIGHT });
const commits: Record<string, string> = {};

function repository(name: string) {
  const cwd = join(folder, name);
  mkdirSync(cwd);
  const settings = ["user.name=a", "user.email=a@example.edu", "commit.gpgsign=false"].flatMap((each) => ["-c", each]);
  const git = (args: string, date = EARLY) =>
    execFileSync("git", [...settings, ...args.split(" ")], {
      cwd,
      env: { ...process.env, GIT_COMMITTER_DATE: date },
      encoding: "utf8",
      stdio: "pipe",
    }).trim();
  git("init -b main");
  const commit = (text: string, date = EARLY, file = "model.ts") => {
    writeFileSync(join(cwd, file), text);
    git("add .");
    git("commit -m work", date);
    return git("rev-parse --short=10 HEAD");
  };
  return { git, commit };
}

beforeAll(() => {
  const late = repository("late");
  commits.inTime = late.commit(WRONG, LAST_SECOND);
  late.git("tag -a final -m done");
  commits.tooLate = late.commit(RIGHT, TOO_LATE);

  // The work is on a branch that only the remote has, as after `git clone`.
  const branched = repository("branched");
  const first = branched.commit(WRONG);
  commits.better = branched.commit(RIGHT);
  branched.git("update-ref refs/remotes/origin/work HEAD");
  branched.git("tag final");
  branched.git(`reset --hard ${first}`);

  const readme = repository("readme");
  readme.commit(RIGHT);
  readme.commit("Thanks!", TOO_LATE, "README.md");

  repository("after").commit(RIGHT, TOO_LATE);
});

async function batch(settings: object, overrides?: string) {
  const args = ["--jobs", "1", "--config", configWith(settings)];
  const run = await gradeClass(folder, overrides ? [...args, "--overrides", fileWith(overrides)] : args);
  const { attention } = JSON.parse(readFileSync(join(run.out, "results.json"), "utf8"));
  return {
    ...run,
    scores: Object.fromEntries(run.submissions.map(({ id, score }) => [id, score])),
    itemsOf: (kind: string) => attention.filter((item) => item.kind === kind),
  };
}

test("what is checked out is graded, and late changes and better branches are flagged", async () => {
  const { scores, itemsOf } = await batch({ late: LATE });
  expect(scores).toEqual({ after: 640, branched: 560, late: 640, "mailed.ts": 640, readme: 640 });
  expect(itemsOf("after-deadline")).toMatchObject([
    { id: "after", message: expect.stringContaining("No commit was in time") },
    { id: "late", message: expect.stringMatching(`2026-03-02 00:00:00 -05:00.* in time is ${commits.inTime}`) },
  ]);
  expect(itemsOf("other-branch")).toMatchObject([
    { id: "branched", message: expect.stringMatching(`"work" earns 640 in place of 560.* ${commits.better}`) },
  ]);
  expect(itemsOf("not-a-clone")).toEqual([]);
});

test("the last commit before each student's own deadline is graded, with a warning about the dates", async () => {
  const settings = { late: LATE, repositories: { beforeDeadline: true } };
  const { scores, itemsOf, results, stdout } = await batch(settings);
  expect(scores).toEqual({ after: 0, branched: 560, late: 560, "mailed.ts": 640, readme: 640 });
  expect(results.late.adjusted.reasons).toEqual([
    expect.stringMatching(`Commit ${commits.inTime} .* before 2026-03-01`),
  ]);
  expect(results.after.reason).toMatch(/no commit from before/);
  expect(itemsOf("other-branch").map(({ id }) => id)).toEqual(["branched"]);
  expect(itemsOf("not-a-clone").map(({ id }) => id)).toEqual(["mailed.ts"]);
  expect(stdout).toContain("Students set those dates themselves");
  expect(stdout).toContain("No time is known for 1 submission,");

  const overrides = `id,extension,commit\nafter,1 day,\nlate,,${commits.tooLate}\nbranched,,${commits.better}\n`;
  const decided = await batch(settings, overrides);
  expect(new Set(Object.values(decided.scores))).toEqual(new Set([640]));
  expect([...decided.itemsOf("after-deadline"), ...decided.itemsOf("other-branch")]).toMatchObject([
    { id: "late", settled: `Staff chose commit ${commits.tooLate}.` },
    { id: "branched", settled: `Staff chose commit ${commits.better}.` },
  ]);
  expect(decided.results.late.adjusted.reasons).toEqual([`Staff chose commit ${commits.tooLate}.`]);
});

test.each([
  [{ branch: "work" }, { branched: 640, late: 0 }, 'no branch "work"'],
  [{ tag: "final" }, { branched: 640, late: 560 }, 'no tag "final"'],
])("%o is graded for the whole class, and whoever lacks it is flagged", async (repositories, expected, reason) => {
  const { scores, itemsOf } = await batch({ repositories });
  expect(scores).toMatchObject({ ...expected, readme: 0 });
  expect(itemsOf("no-code").at(-1)).toMatchObject({ id: "readme", message: expect.stringContaining(reason) });
  expect(itemsOf("other-branch").at(-1)).toMatchObject({ id: "readme", message: expect.stringContaining('"main"') });
});

test.each([
  [{ branch: "mian" }, /No clone has the branch "mian".*main/],
  [{ branch: "main", tag: "final" }, /"branch" or "tag"/],
  [{ beforeDeadline: true }, /needs "deadline"/],
])("%o is refused", async (repositories, message) => {
  await expect(batch({ repositories })).rejects.toThrow(message);
});
