import { join } from "node:path";
import { expect, it } from "vitest";
import { TimeError } from "../../grader/common/time.js";
import { penaltyFor } from "../../grader/course/late.js";
import { readTiming } from "../../grader/kit/gradescope/metadata.js";
import { tempFolder } from "../support/cli.js";
import { DUE, metadata } from "./image.js";

const march = (day: number) => `2026-03-0${day}T12:00:00.000000-08:00`;
const CONFIGURED = { deadline: "2026-03-03 23:59", timeZone: "America/Los_Angeles" };

function percentFor(text: string, settings = {}) {
  const late = { percentPerDay: 10, ...settings };
  return penaltyFor(late, readTiming(join(tempFolder({ "m.json": text }), "m.json"), late))?.percent ?? 0;
}

it.each([
  ["at the due date", metadata(DUE), {}, 0],
  ["a second after it, in another zone", metadata("2026-03-02T07:59:01.000000Z"), {}, 10],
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
