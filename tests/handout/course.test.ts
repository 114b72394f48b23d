// A configuration makes the handout the course's own, and every total that a student sees is related to the course's.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { renderHtml } from "../../grader/report/html.js";
import { pullRequest, runAction } from "../action/runner.js";
import { runCli, tempFolder } from "../support/cli.js";
import { OWN_CHECK, OWN_FIXTURE } from "../support/course.js";
import { REFERENCE } from "../support/sources.js";
import { filesIn, gradeLocally, installedHandout } from "./student.js";

const SETTINGS = {
  scaleTo: 90,
  manual: [{ id: "style", points: 10 }],
  tasks: { emptySpaceExists: { points: 50 } },
  extraChecks: [OWN_CHECK],
  fixtures: ["own.json"],
  late: { deadline: "2027-03-01", timeZone: "America/New_York" },
  handout: { title: "CS 2, Project $& 0", section: "notes\\ours.md" },
};
const BY_HAND = "up to 10 more points by hand";

let config: string;
let folder: string;
beforeAll(async () => {
  const section = Buffer.from("\ufeff## Our course\r\n\r\nFragen bitte früh.\r\n", "utf16le");
  const course = tempFolder({
    "course.json": JSON.stringify(SETTINGS),
    "own.json": OWN_FIXTURE,
    "notes/ours.md": section,
  });
  config = join(course, "course.json");
  folder = await installedHandout(["--config", config, "--action", "staff/tiltgrade"]);
});

test("the assignment has the course's title, deadline, section and points", () => {
  const text = readFileSync(join(folder, "README.md"), "utf8");
  expect(text).toMatch(/^# CS 2, Project \$& 0\n\n\*\*Deadline: Monday 1 March 2027, 23:59 EST\*\*\n\nIn this/);
  expect(text).toContain("## Our course\n\nFragen bitte früh.\n\n## Commands");
  expect(text).toMatch(/worth 670 points.*60 are for a hidden check.*scales the 670 points to 90.*makes 100 in all/);
  expect(text).toMatch(/`emptySpaceExists` \| 50 \|.*`tilt` \| 400 \|/s);
  expect(text).not.toMatch(/\b640\b/);
});

test("the local report and a pull request say how their total relates to the course's", async () => {
  const relation = /worth 610 of the 670 points.*scales the 670 points to 90.*up to 10 more points by hand/s;
  const before = Object.entries(filesIn(folder)).filter(([path]) => !path.includes("/grader/"));
  expect(renderHtml(await gradeLocally(folder, { "src/model.ts": REFERENCE }))).toMatch(relation);
  const job = pullRequest(Object.fromEntries(before), { "src/model.ts": REFERENCE });
  const { summary } = await runAction(job, { config: ".github/tiltgrade/config.json" });
  expect(summary).toContain("610/610");
  expect(summary).toMatch(relation);
});

test.each(["text", "gradescope"])("the format %s says that marks by hand are still to come", async (format) => {
  const cwd = tempFolder({ "model.ts": REFERENCE });
  const { stdout } = await runCli(["grade", "model.ts", "--config", config, "--format", format], { cwd });
  expect(stdout.replace(/\s+/g, " ")).toContain(BY_HAND);
});

test("a section that cannot be read is named with its line, and nothing is written", async () => {
  const cwd = tempFolder({ "course.json": '{\n"handout": { "section": "gone.md" } }' });
  const { code, stderr } = await runCli(["handout", "out", "--config", "course.json"], { cwd });
  expect({ code, files: Object.keys(filesIn(cwd)) }).toEqual({ code: 2, files: ["course.json"] });
  expect(stderr).toMatch(/course.json:2: handout.section: Cannot read .*gone.md/);
});
