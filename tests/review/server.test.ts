// Who gets in, and what a change does on disk, without a browser.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { filesBelow } from "../course/support.js";
import { runCli, tempFolder } from "../support/cli.js";
import { findProgram } from "../support/programs.js";
import { ARGUMENTS, courseFolder, reviewOf, startReview, uploadedGrades } from "./support.js";

const PATIENT = { timeout: 30_000 };
const course = courseFolder(
  { "out/notes.txt": "private", "overrides.csv": "id,style\n" },
  { overrides: "overrides.csv" },
);
const reviews = join(course, "tiltgrade-reviews");
let address: URL;
beforeAll(async () => {
  address = new URL((await startReview(course, ["--port", "0"])).address);
}, 60_000);

/** The path goes out as it is written, which `fetch` would not allow. */
function ask(path: string, headers = {}, body?: string) {
  return new Promise<{ status?: number; text: string }>((resolve, reject) => {
    const method = body === undefined ? "GET" : "POST";
    const options = { host: address.hostname, port: address.port, path, method, agent: false };
    request({ ...options, headers: { "Content-Type": "application/json", ...headers } }, async (response) =>
      resolve({ status: response.statusCode, text: (await response.toArray()).join("") }),
    )
      .on("error", reject)
      .end(body);
  });
}
const statusOf = async (path: string, headers = {}, body?: string) => (await ask(path, headers, body)).status;
const post = (change: object, headers = {}) => statusOf(`${address.pathname}change`, headers, JSON.stringify(change));
const mark = (student: string, points: number, was: number | null = null) => ({
  kind: "mark",
  student,
  work: "w",
  item: "style",
  points,
  was,
});

test("every request needs the secret, this host and this origin", async () => {
  const { pathname: secret, host, port } = address;
  expect(address.href).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{48}\/$/);
  for (const path of ["", "page.js", "class", "status", "student?key=1", "results/grades.csv"]) {
    expect([
      await statusOf(secret + path),
      await statusOf(`/${path}`),
      await statusOf(`/${"0".repeat(48)}/${path}`),
    ]).toEqual([200, 403, 403]);
  }
  expect(await statusOf(secret, { Host: `localhost:${port}` })).toBe(200);
  expect(await statusOf(secret, { Host: `example.test:${port}` })).toBe(403);
  for (const Origin of ["http://example.test", "null", `http://${host}.example.test`]) {
    expect(await post(mark("1", 1), { Origin })).toBe(403);
  }
  expect(await post(mark("1", 1), { "Content-Type": "text/plain" })).toBe(415);
  expect(await statusOf("/change", {}, JSON.stringify(mark("1", 1)))).toBe(403);
  expect(existsSync(reviews)).toBe(false);
});

test.skipIf(process.platform !== "linux")("it listens on the loopback alone", () => {
  const port = Number(address.port).toString(16).toUpperCase().padStart(4, "0");
  const listening = readFileSync("/proc/net/tcp", "utf8").match(new RegExp(`\\w+(?=:${port} \\S+ 0A)`, "g"));
  expect(listening).toEqual(["0100007F"]);
});

test("nothing is served but the files that the batch wrote for staff", async () => {
  expect(await statusOf(`${address.pathname}results/submissions/ada/report.html`)).toBe(200);
  const others = [
    "../worksheet.csv",
    "..%2fworksheet.csv",
    "notes.txt",
    ".tiltgrade/state.json",
    join(course, "worksheet.csv"),
  ];
  for (const path of others) expect(await statusOf(`${address.pathname}results/${path}`)).toBe(404);
  expect(await statusOf(`${address.pathname}%`)).toBe(400);
});

test("a request that is too long or makes no sense is refused, and writes nothing", async () => {
  const word = (text: object, comment = "a") => ({ kind: "word", comment, text });
  expect(await post(word({ text: "x".repeat(70_000) }))).toBe(413);
  expect(await post(word({ text: "x".repeat(70_000) }), { "Transfer-Encoding": "chunked" })).toBe(413);
  expect(await statusOf(`${address.pathname}change`, {}, "{")).toBe(400);
  for (const change of [{}, [], word({ text: "x" }, "../a"), { ...mark("1", 1), points: "1" }])
    expect(await post(change)).toBe(400);
  const decide = (cells: object) => ({ kind: "decide", student: "1", decision: { id: "a", ...cells } });
  const senseless = [
    mark("../x", 1),
    mark("1", 11),
    mark("1", -1),
    word({ text: "" }),
    decide({ score: "5" }),
    decide({ replacement: "worksheet.csv" }),
  ];
  for (const change of senseless) expect(await post(change)).toBe(422);
  expect(existsSync(reviews)).toBe(false);
});

test("a change is laid over the disk: it may be repeated, and never replaces one that it has not seen", async () => {
  expect([
    await post(mark("1", 4)),
    await post(mark("1", 4)),
    await post(mark("1", 6)),
    await post(mark("1", 6, 4)),
  ]).toEqual([200, 200, 409, 200]);
  const comment = (id: string) => ({ kind: "comment", student: "1", work: "w", id, comment: id, text: { text: id } });
  await Promise.all(["a", "b", "a"].map((id) => post(comment(id))));
  expect(reviewOf(course, "1")).toMatchObject({ marks: { style: 6 }, comments: [{}, {}] });
  const reword = (text: string) => post({ kind: "word", comment: "a", text: { text }, was: { text: "a" } });
  expect([await reword("mine"), await reword("yours")]).toEqual([200, 409]);
  const extend = (id: string) => post({ kind: "decide", student: "2", decision: { id, extension: "1 day" } });
  expect([await extend("a"), await extend("a"), await extend("b")]).toEqual([200, 200, 409]);
});

test("the results follow the folder and the overrides, and wait out a conflict of a merge", async () => {
  const path = join(reviews, "students/3.json");
  writeFileSync(path, "{\n<<<<<<< HEAD\n=======\n>>>>>>> theirs\n}");
  const problem = async () => JSON.parse((await ask(`${address.pathname}status`)).text).problem;
  await expect.poll(problem, PATIENT).toMatch(/3\.json:2: A merge has left a conflict/);
  expect(await post(mark("3", 1))).toBe(503);
  expect(await statusOf(`${address.pathname}results/upload.csv`)).toBe(503);
  writeFileSync(path, JSON.stringify({ schemaVersion: 1, exercise: "deque", student: "3", marks: { style: 1 } }));
  writeFileSync(join(course, "overrides.csv"), "id,style\n2,3\n");
  await expect.poll(() => uploadedGrades(course), PATIENT).toEqual({ Ada: 96, Bo: 93, Cy: expect.any(Number) });
  expect(await problem()).toBeUndefined();
});

test("a batch writes the same files from the same reviews", async () => {
  await ask(`${address.pathname}results/grades.csv`);
  expect((await runCli(["batch", ...ARGUMENTS, "--out", "again"], { cwd: course })).code).toBe(0);
  for (const name of filesBelow(join(course, "again")).filter((each) => !each.startsWith(".tiltgrade"))) {
    const [live, afresh] = ["out", "again"].map((out) => readFileSync(join(course, out, name), "latin1"));
    expect(live, name).toBe(afresh);
  }
}, 60_000);

test.skipIf(!findProgram("git"))(
  "git merges one person's mark with another's comment on the same student",
  async () => {
    const read = () => readFileSync(join(reviews, "students/2.json"), "utf8");
    await post({ kind: "comment", student: "2", work: "w", id: "a", comment: "a" });
    const base = read();
    const after = async (change: object) => {
      writeFileSync(join(reviews, "students/2.json"), base);
      await post(change);
      return read();
    };
    const ours = await after(mark("2", 3));
    const theirs = await after({ kind: "comment", student: "2", work: "w", id: "b", comment: "b" });
    const cwd = tempFolder({ base, ours, theirs });
    const merged = execFileSync("git", ["merge-file", "-p", "ours", "base", "theirs"], { cwd, encoding: "utf8" });
    expect(JSON.parse(merged)).toMatchObject({ marks: { style: 3 }, comments: [{ id: "a" }, { id: "b" }] });
  },
);
