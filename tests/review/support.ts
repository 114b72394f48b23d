// A small Moodle class, whose work is for the deque exercise: it is graded quickly, and is not 2048.
import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll } from "vitest";
import { readCsv } from "../course/support.js";
import { ROOT, readStored, startCli, tempFolder } from "../support/cli.js";

const example = (name: string) => readFileSync(join(ROOT, "exercises", "deque", "fixtures", "examples", name), "utf8");
export const RIGHT = example("right-list.ts");
export const WRONG = example("removing.size-goes-negative.ts");
export const MISTAKE = "removing/size-goes-negative";

export const SETTINGS = {
  exercise: "deque",
  roster: "worksheet.csv",
  manual: [{ id: "style", title: "Style", points: 10 }],
  late: { deadline: "2026-03-01 23:59", timeZone: "UTC", percentPerDay: 10 },
};

/** Bo handed in a day late. Di's work is under a name that is not on the roster. */
const WORKSHEET = `Identifier,Full name,Email address,Status,Section,Grade,Maximum Grade,Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments
Participant 1,Ada Aspen,ada@example.edu,Submitted for grading,Lab 1,,100.00,Yes,"Sunday, 1 March 2026, 10:00 AM",-,
Participant 2,Bo Birch,bo@example.edu,Submitted for grading,Lab 1,,100.00,Yes,"Monday, 2 March 2026, 10:00 AM",-,
Participant 3,Cy <img src=x onerror=alert(1)>,cy@example.edu,Submitted for grading,Lab 2,,100.00,Yes,"Sunday, 1 March 2026, 10:00 AM",-,
Participant 4,Di Dogwood,di@example.edu,Submitted for grading,Lab 2,,100.00,Yes,"Sunday, 1 March 2026, 10:00 AM",-,
`;

/** A course's folder. Commands run in it, so the reviews go to its `tiltgrade-reviews`. */
export function courseFolder(files: Record<string, string> = {}, settings: object = {}) {
  return tempFolder({
    "class/ada/deque.ts": `// By Ada Aspen </script><img src=x onerror=alert(1)>\n${RIGHT}`,
    "class/bo/deque.ts": RIGHT,
    "class/cy/deque.ts": WRONG,
    "class/final/deque.ts": `${WRONG}\n// The last version.\n`,
    "worksheet.csv": WORKSHEET,
    "tiltgrade.json": JSON.stringify({ ...SETTINGS, ...settings }),
    ...files,
  });
}

export const ARGUMENTS = ["class", "--config", "tiltgrade.json", "--out", "out", "--jobs", "1"];

/** The rows of `upload.csv` by the student's first name. */
export function uploadIn(course: string) {
  const rows = readCsv(join(course, "out"), "upload.csv");
  return Object.fromEntries(rows.map((row) => [row["Full name"].split(" ")[0], row]));
}

export function uploadedGrades(course: string) {
  return Object.fromEntries(Object.entries(uploadIn(course)).map(([name, row]) => [name, Number(row.Grade)]));
}

const running = new Set<ChildProcess>();
afterAll(() => {
  for (const child of running) child.kill("SIGKILL");
});

/** The real command, once it has printed its address. */
export async function startReview(course: string, more: string[] = []) {
  const { child, output, done } = startCli(["review", ...ARGUMENTS, ...more], { cwd: course });
  running.add(child);
  await Promise.race([once(child.stdout, "data"), done.then(({ stderr }) => Promise.reject(new Error(stderr)))]);
  const stop = (signal: NodeJS.Signals) => {
    child.kill(signal);
    return done;
  };
  return { address: output.stdout.trim(), child, stop };
}

export function reviewOf(course: string, student: string) {
  return readStored(join(course, "tiltgrade-reviews", "students", `${student}.json`), "review");
}
