// Counts a class's checks and mistakes. Each gets a short tag, by which the table can be filtered to its students.

import { presenterOf } from "../../../exercises/presenters.js";
import { groupBy } from "../../common/group-by.js";
import { compareText, count, plainLine } from "../../common/text.js";
import { compareWeights } from "../../judge/shrinking/weight.js";
import type { Digest } from "../class-page-digest.js";
import { sayFor } from "../wording.js";
import { failureView, MAX_NAME } from "./problem.js";

type Example = Digest["mistakes"][number];

const NOT_COMPILED = "does-not-compile";

interface Tally<T> {
  tag: string;
  all: T[];
}

export function tallyClass(digests: Digest[]): {
  tasks: object[];
  mistakes: object[];
  tagsOf: (digest: Digest) => string[];
} {
  // In the order of ids, so that the page does not depend on which submission finished first.
  const sorted = digests.toSorted((a, b) => compareText(a.id, b.id));
  // A digest with every check comes first, so that they stand in the rubric's order.
  const checks = tally(
    "c",
    sorted.toSorted((a, b) => b.checks.length - a.checks.length).flatMap((d) => d.checks),
  );
  const mistakes = tally(
    "m",
    sorted.flatMap((digest) => digest.mistakes),
  );
  const withCode = digests.filter((digest) => digest.checks.length > 0).length;
  const complaints = sorted.flatMap(({ compileError }) => compileError ?? []);
  const counted = [
    ...[...mistakes.values()].map((mistake) => ({ times: mistake.all.length, view: mistakeView(mistake) })),
    ...(complaints.length > 0 ? [{ times: complaints.length, view: notCompiledView(complaints) }] : []),
  ];
  return {
    tasks: tasksView([...checks.values()]),
    mistakes: counted
      .sort((a, b) => b.times - a.times)
      .map(({ times, view }) => ({ ...view, ...shareView(times, withCode) })),
    tagsOf: (digest) => [
      ...digest.checks.flatMap((check) => (check.passed ? [] : (checks.get(keyOf(check))?.tag ?? []))),
      ...digest.mistakes.flatMap((mistake) => mistakes.get(keyOf(mistake))?.tag ?? []),
      ...(digest.compileError === undefined ? [] : [NOT_COMPILED]),
    ],
  };
}

function keyOf({ task, id }: { task: string; id: string }): string {
  return `${task}/${id}`;
}

function tally<T extends { task: string; id: string }>(prefix: string, items: T[]): Map<string, Tally<T>> {
  const tallies = new Map<string, Tally<T>>();
  for (const item of items) {
    const known = tallies.get(keyOf(item));
    if (known) known.all.push(item);
    else tallies.set(keyOf(item), { tag: prefix + tallies.size, all: [item] });
  }
  return tallies;
}

function tasksView(checks: Tally<Digest["checks"][number]>[]): object[] {
  return [...new Set(checks.map(({ all }) => all[0].task))].map((id) => ({
    id,
    checks: checks
      .filter(({ all }) => all[0].task === id)
      .map(({ tag, all }) => {
        const [{ title, hidden, credited }] = all;
        const passed = all.filter((check) => check.passed).length;
        // Rounded down, so that 100% means everybody.
        const percent = Math.floor((100 * passed) / all.length);
        const key = keyOf(all[0]);
        return { tag, key, title: plainLine(title, MAX_NAME), hidden, credited, percent, failed: all.length - passed };
      }),
  }));
}

function mistakeView({ tag, all }: Tally<Example>): object {
  const { task, hidden, failure } = all.reduce((best, other) =>
    compareWeights(weightOf(other), weightOf(best)) < 0 ? other : best,
  );
  return {
    tag,
    key: `mistake/${keyOf(all[0])}`,
    task,
    hidden: hidden && sayFor(presenterOf(failure).id, "page.hidden-example"),
    ...failureView(task, failure, "Their result"),
  };
}

/** Code that does not compile shows no other mistake, so it stands among them, with the commonest complaint. */
function notCompiledView(complaints: string[]): object {
  const [commonest] = [...groupBy(complaints, (text) => text).values()].sort((a, b) => b.length - a.length);
  return {
    tag: NOT_COMPILED,
    key: NOT_COMPILED,
    mistake: { id: "Does not compile", message: "Code that does not compile cannot be run, and earns no points." },
    description: `The compiler's commonest complaint (${commonest.length}): ${plainLine(commonest[0], MAX_NAME)}`,
  };
}

function shareView(times: number, classSize: number): object {
  const percent = Math.round((100 * times) / classSize);
  return { students: count(times, "submission"), percent: percent > 0 ? `${percent}%` : "under 1%" };
}

/** The best case for a lecture is one that may be shown, fails on its own, and is small. */
function weightOf({ hidden, failure }: Example): number[] {
  return [Number(hidden === true), Number(failure.afterOtherCases === true), ...presenterOf(failure).weigh(failure)];
}
