import { join } from "node:path";
import { expect, it } from "vitest";
import { latenessOf } from "../../grader/course/late.js";
import { readTiming } from "../../grader/gradescope/metadata.js";
import { TimeError } from "../../grader/time/time.js";
import { tempFolder } from "../support/cli.js";
import { DUE, metadata } from "./image.js";

const march = (day: number) => `2026-03-0${day}T12:00:00.000000-08:00`;
const between = (due_date: string, created_at: string) => JSON.stringify({ created_at, assignment: { due_date } });
const CONFIGURED = { deadline: "2026-03-03 23:59", timeZone: "America/Los_Angeles" };

function percentFor(text: string, settings = {}) {
  const late = { percentPerDay: 10, ...settings };
  return latenessOf(late, readTiming(join(tempFolder({ "m.json": text }), "m.json"), late)).percent;
}

it.each([
  ["at the due date", metadata(DUE), {}, 0],
  ["in the due date's last minute", metadata("2026-03-01T23:59:59.900000-08:00"), {}, 0],
  ["a second after that, in another zone", metadata("2026-03-02T08:00:00.000000Z"), {}, 10],
  [
    "on the day that the clocks go back",
    between("2026-10-31T23:59:00.000000-07:00", "2026-11-01T23:30:00-08:00"),
    {},
    10,
  ],
  ["and after they go forward", between("2026-03-07T23:59:00.000000-08:00", "2026-03-09T00:30:00-07:00"), {}, 20],
  ["where Europe's go back", between("2026-10-24T23:59:00.000000+02:00", "2026-10-25T23:30:00+01:00"), {}, 10],
  ["from a list by day", metadata(march(3)), { percentPerDay: undefined, percentByDay: [5, 30, 60] }, 30],
  ["by the hour", metadata("2026-03-02T02:30:00-08:00"), { percentPerDay: undefined, percentPerHour: 1 }, 3],
  ["after slip days", metadata(march(4)), { slipDays: 2 }, 10],
  ["three days begun", metadata(march(4)), {}, 30],
  ["with no users", metadata(march(4), []), {}, 30],
  ["within an extension", metadata(march(4), [march(5)]), {}, 0],
  ["past an extension", metadata(march(6), [march(5)]), {}, 10],
  ["in a group where one has an extension", metadata(march(4), [DUE, march(5), march(2)]), {}, 0],
  ["against the configured deadline", metadata(march(4)), CONFIGURED, 10],
  ["with an extension and a configured deadline", metadata(march(4), [march(5)]), CONFIGURED, 0],
  ["with no due date at all", JSON.stringify({ created_at: march(4), assignment: { due_date: null } }), {}, 0],
])("works out the penalty %s", (_name, text, settings, percent) => {
  expect(percentFor(text, settings)).toBe(percent);
});

it.each(["", "{", "[]", "{}", metadata("yesterday")])("does not guess a time from %j", (text) => {
  expect(() => percentFor(text)).toThrow(TimeError);
});
