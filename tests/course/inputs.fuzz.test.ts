// Generated LMS names, rosters, dates and archives: what is well-formed is read back, and the rest is refused in words.

import { writeFileSync } from "node:fs";
import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { DateTime } from "luxon";
import { expect, test } from "vitest";
import { UsageError } from "../../grader/common/errors.js";
import { readOverrides } from "../../grader/course/sheets/overrides.js";
import { readRoster } from "../../grader/course/sheets/roster.js";
import { tidy } from "../../grader/course/sheets/table.js";
import { bytesOf, type FileItem } from "../../grader/intake/item.js";
import { readBlackboard } from "../../grader/intake/lms/blackboard.js";
import { readCanvas } from "../../grader/intake/lms/canvas.js";
import { readGradescope } from "../../grader/intake/lms/gradescope.js";
import { readMoodle } from "../../grader/intake/lms/moodle.js";
import { openItem } from "../../grader/intake/open.js";
import { parseTime } from "../../grader/time/time.js";
import { SOURCES } from "../support/exercise.js";
import { fileWith, RIGHT } from "./support.js";
import { zipOf } from "./zips.js";

const runs = (count: number) => ({ seed: 6, numRuns: count * Number(process.env.FUZZ_FACTOR ?? 1) });
const made = (pieces: string[], maxLength = 6) =>
  fc.string({ unit: fc.constantFrom(...pieces), minLength: 1, maxLength });
const file = (name: string, content: string | Buffer = ""): FileItem => {
  const bytes = bytesOf(Buffer.from(content));
  return { kind: "file", name, packed: false, size: () => bytes.size, open: async () => bytes };
};
const idsIn = (reading) => reading?.entries.map(({ id }) => id);
const uploadName = made(["model", "2048", "_", "1", "-", " ", "é", "(1)", "LATE", "v"]).map((stem) => `${stem}.ts`);

async function readOrRefuse(read: () => unknown) {
  try {
    await read();
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
  }
}

test("with a roster, Canvas's names give their users, whatever numbers the names hold", () => {
  const upload = fc.record({
    name: made(["team", "_", "7", "_12", "ë", "王", "late", "anon"]),
    late: fc.boolean(),
    file: uploadName,
  });
  const property = fc.property(fc.array(upload, { minLength: 1 }), (uploads) => {
    const ids = uploads.map((_, index) => String(400_100 + index));
    const items = uploads.map((each, index) =>
      file(`${each.name}_${each.late ? "LATE_" : ""}${ids[index]}_${900_100 + index}_${each.file}`),
    );
    const reading = readCanvas(items, (id) => ids.includes(id), SOURCES);
    expect(idsIn(reading)).toEqual(ids);
    uploads.forEach(({ name, late }, index) => {
      if (!name.endsWith("_late")) expect(reading?.entries[index].attempts[0].markedLate).toBe(late);
    });
  });
  fc.assert(property, runs(300));
});

test("Moodle's names give their participants", () => {
  const upload = fc.record({
    name: made(["Ana", " ", "O'Neil", "-", "7", "王", "."]),
    tail: fc.oneof(
      fc.constantFrom("", "_"),
      uploadName.map((name) => `_${name}`),
    ),
  });
  const property = fc.property(fc.array(upload, { minLength: 1 }), (uploads) => {
    const reading = readMoodle(
      uploads.map(({ name, tail }, index) => file(`${name}_${index}_assignsubmission_file${tail}`)),
    );
    expect(reading?.entries.map(({ id, name }) => [id, name])).toEqual(
      uploads.map(({ name }, index) => [String(index), name]),
    );
  });
  fc.assert(property, runs(200));
});

test("with a roster, Blackboard's names give their users, whatever underscores they hold", async () => {
  const users = fc.uniqueArray(
    made(["a", "b", "_", "1", "."]).map((name) => `s${name}`),
    { minLength: 1 },
  );
  const property = fc.asyncProperty(made(["Lab", " ", "_", "3"]), users, uploadName, async (title, ids, name) => {
    const items = ids.map((id) => file(`${title}_${id}_attempt_2026-03-02-00-10-05_${name}`));
    expect(idsIn(await readBlackboard(items, (id) => ids.includes(id)))).toEqual(ids);
  });
  await fc.assert(property, runs(300));
});

test("no names make a reader fail, or lose a file's owner", async () => {
  const name = made(
    [
      "_",
      "_",
      "12",
      "0",
      "a",
      "LATE",
      "anon",
      "text.html",
      ".txt",
      "_assignsubmission_",
      "file",
      "_attempt_2026-03-02-00-10-05",
      "\n",
    ],
    12,
  );
  const property = fc.asyncProperty(fc.uniqueArray(name, { minLength: 1, maxLength: 3 }), async (names) => {
    for (const read of [readCanvas, readMoodle, readBlackboard]) {
      const reading = await read(
        names.map((each) => file(each)),
        () => false,
        SOURCES,
      );
      if (reading === undefined) continue;
      expect(reading.entries.length).toBeGreaterThan(0);
      expect(reading.entries.length + reading.others.length).toBeLessThanOrEqual(names.length);
      for (const { attempts } of reading.entries) expect(attempts).not.toEqual([]);
    }
  });
  await fc.assert(property, runs(1000));
});

test("any text as Gradescope's metadata is read or refused", async () => {
  const text = made(
    [
      "submission_1:",
      "\n",
      "\n  ",
      ":submitters:",
      "- ",
      ":name: ",
      ":results:",
      "!binary ",
      "&1 ",
      "*1",
      "...",
      "'",
      "[",
      "x",
      "__proto__:",
    ],
    25,
  );
  await fc.assert(
    fc.asyncProperty(text, (yaml) => readOrRefuse(() => readGradescope([file("submission_metadata.yml", yaml)]))),
    runs(300),
  );
});

const path = fileWith("");

test("a roster comes back as it was written, however it is saved", async () => {
  const student = fc.record({
    id: made(["0", "1", "7", "a"]),
    name: made(["Zoë", ",", ";", '"', " ", "\t", "\n", "|", "'", "id", "王"]),
  });
  const saving = fc.record({
    delimiter: fc.constantFrom(",", ";", "\t"),
    record_delimiter: fc.constantFrom("\n", "\r\n", "\r"),
    quoted: fc.boolean(),
    above: fc.constantFrom([], [["CS 1, spring; 2026"], [""]], [["", ""]]),
    encoding: fc.constantFrom("utf8" as const, "utf16le" as const),
    bom: fc.constantFrom("", "\ufeff"),
  });
  const students = fc.uniqueArray(student, { minLength: 1, selector: ({ id }) => id });
  const property = fc.asyncProperty(students, saving, async (written, { above, encoding, bom, ...options }) => {
    const text = stringify([...above, ["Name", "ID"], ...written.map(({ id, name }) => [name, id])], {
      ...options,
      quoted_match: /\n/,
    });
    writeFileSync(path, bom + text, encoding);
    expect((await readRoster(path)).members.map(({ id, name = "" }) => ({ id, name }))).toEqual(
      written.map(({ id, name }) => ({ id, name: tidy(name) })),
    );
  });
  await fc.assert(property, runs(200));
});

test("any text as a roster or as overrides is read or refused", async () => {
  const headings = fc.constantFrom(
    "",
    "id,score,extension,reason\n",
    "Student,ID,Section,2048 (1)\n",
    "Identifier,Grade,Maximum Grade\n",
  );
  const body = made(
    [
      ",",
      ",",
      ";",
      "\n",
      '"',
      "id",
      "1",
      "0",
      "%",
      "/",
      "-",
      "Points Possible",
      "Participant 5",
      "2026-03-01",
      "a (b)",
      "\0",
    ],
    30,
  );
  const property = fc.asyncProperty(headings, body, async (top, rest) => {
    writeFileSync(path, top + rest);
    await readOrRefuse(() => readRoster(path));
    await readOrRefuse(async () => {
      for (const { score = 0, adjustment = 0 } of await readOverrides(path, { total: 50, late: { timeZone: "UTC" } })) {
        expect(score >= 0 && score <= 50 && Math.abs(adjustment) <= 50).toBe(true);
      }
    });
  });
  await fc.assert(property, runs(300));
});

test("a time comes back as the same minute, however it is written", () => {
  const written = fc.oneof(
    fc.tuple(
      fc.constantFrom(
        "yyyy-MM-dd'T'HH:mm:ss.SSSZZ",
        "yyyy-MM-dd HH:mm ZZZ",
        "cccc, d MMMM yyyy, h:mm a",
        "MMM d, yyyy h:mma",
        "ccc MMMM d yyyy HH:mm",
        "d.M.yyyy H:mm",
      ),
      fc.constant("en"),
    ),
    fc.tuple(
      fc.constantFrom("cccc, d MMMM yyyy, HH:mm", "cccc d. MMMM yyyy, HH:mm"),
      fc.constantFrom("de", "fr", "es", "pt", "nl", "pl", "ru", "sv", "it"),
    ),
  );
  const zones = fc.constantFrom("UTC", "America/Los_Angeles", "Asia/Kathmandu", "Australia/Lord_Howe");
  const property = fc.property(
    fc.integer({ min: 25e6, max: 35e6 }),
    zones,
    written,
    (minutes, zone, [format, locale]) => {
      const time = DateTime.fromMillis(60_000 * minutes, { zone, locale });
      const read = parseTime(time.toFormat(format), zone).start;
      // When clocks go back, an hour without an offset comes twice. The earlier one is kinder to the student.
      const earliest = format.includes("Z") ? time : DateTime.min(...time.getPossibleOffsets());
      expect(read.toMillis()).toBe(earliest?.toMillis());
    },
  );
  fc.assert(property, runs(300));
});

test("any text as a time is read or refused", async () => {
  const text = made(
    ["2026", "03", "1", "31", "99", "-", "/", ".", ":", " ", "T", "Z", "+", "pm", "mar", ",", "日"],
    14,
  );
  await fc.assert(
    fc.asyncProperty(text, (written) => readOrRefuse(() => expect(parseTime(written, "UTC").start.isValid).toBe(true))),
    runs(1000),
  );
});

test("a damaged ZIP gives the code that was packed or a reason, never other code", async () => {
  const whole = zipOf({ "notes.txt": "hi", "hw/a.zip": zipOf([{ name: "model.ts", content: RIGHT, stored: true }]) });
  const place = fc.oneof(
    fc.nat(100),
    fc.nat(200).map((back) => whole.length - 1 - back),
    fc.nat(whole.length - 1),
  );
  const property = fc.asyncProperty(
    fc.array(fc.tuple(place, fc.nat(255)), { minLength: 1, maxLength: 4 }),
    async (changes) => {
      const damaged = Buffer.from(whole);
      for (const [at, byte] of changes) damaged[at] = byte;
      const submission = await openItem("a", file("a.zip", damaged), SOURCES);
      if (submission.language === "unknown") expect(submission.graderError).toBeUndefined();
      else expect(submission.files[0].text).toBe(RIGHT);
    },
  );
  await fc.assert(property, runs(300));
});
