// Reads and checks all that the instructor gave, so that any mistake in it shows before anybody is graded.
import { UsageError } from "../common/errors.js";
import { TimeError } from "../common/time.js";
import { listClass } from "../intake/class.js";
import type { Attempt, Layout } from "../intake/entry.js";
import type { Settings } from "../suite/config.js";
import { Directory } from "./directory.js";
import { type Enrolment, enrol } from "./enrol.js";
import { penaltyFor } from "./late.js";
import type { Roster } from "./sheets/member.js";
import { readOverrides } from "./sheets/overrides.js";
import { readRoster } from "./sheets/roster.js";
import { pathsToLeaveOut } from "./store/layout.js";
import { openAttempts, type Student, timingOf } from "./student.js";

export interface Inputs {
  /** A folder with one entry a student, or an LMS's export. */
  path: string;
  out: string;
  settings?: Settings;
  /** The file that the settings came from. It is no entry, should it lie among them. */
  config?: string;
  /** The path of a roster. */
  roster?: string;
  /** Which column of a Canvas gradebook to fill: its heading, title or id. */
  assignment?: string;
  /** The path of a file of overrides. */
  overrides?: string;
}

export interface Plan extends Enrolment {
  layout: Layout;
  roster?: Roster;
  /** With `scaleTo` from the gradebook, where the configuration has none. */
  settings: Settings;
}

export async function planBatch(inputs: Inputs, maxScore: number): Promise<Plan> {
  const except = pathsToLeaveOut(inputs.out, inputs.path, [inputs.config, inputs.roster, inputs.overrides]);
  const roster =
    inputs.roster === undefined ? undefined : await readRoster(inputs.roster, inputs.settings, inputs.assignment);
  if (inputs.assignment !== undefined && roster?.kind !== "canvas") {
    throw new UsageError("--assignment names a column of a Canvas gradebook. Give that export with --roster.");
  }
  const settings = { ...inputs.settings, scaleTo: totalFor(inputs.settings?.scaleTo, roster, maxScore) };
  const context = { total: settings.scaleTo ?? maxScore, late: settings.late, encoding: settings.encodings?.sheets };
  const overrides = inputs.overrides === undefined ? [] : await readOverrides(inputs.overrides, context);

  const directory = roster && new Directory(roster);
  const isKnown = (id: string, layout: Layout): boolean => (directory?.withId(id, layout).length ?? 0) > 0;
  const encoding = settings.encodings?.fileNames;
  const { layout, entries, attention = [] } = await listClass(inputs.path, { except, isKnown, encoding });
  const plan = { ...enrol(entries, directory, overrides), layout, roster, settings };
  plan.attention.push(...(roster?.attention ?? []), ...attention);
  for (const student of plan.students) {
    for (const attempt of student.attempts) checkTime(student, attempt, plan);
    if (student.overrides.some(({ file, commit, attempt }) => file ?? commit ?? attempt)) await openAttempts(student);
  }
  return plan;
}

function totalFor(scaleTo: number | undefined, roster: Roster | undefined, maxScore: number): number | undefined {
  const maximum = roster?.gradebook?.maximum;
  if (maximum === undefined) return scaleTo;
  if (scaleTo === undefined) return maximum === maxScore ? undefined : maximum;
  if (scaleTo <= maximum) return scaleTo;
  const advice = 'Remove "scaleTo", and the gradebook\'s points are used.';
  throw new UsageError(
    `"scaleTo" is ${scaleTo}, but the assignment in ${roster?.table.path} has ${maximum} points. ${advice}`,
  );
}

function checkTime(student: Student, attempt: Attempt, { settings, roster }: Plan): void {
  try {
    penaltyFor(settings.late, timingOf(student, attempt));
  } catch (error) {
    if (!(error instanceof TimeError)) throw error;
    if (attempt.submittedAt !== undefined || !roster || !student.member) {
      throw new UsageError(`The export's time for ${student.id}: ${error.message}`);
    }
    const { row, grantedUntil } = student.member;
    const isOfExtension = grantedUntil !== undefined && error.message.includes(grantedUntil);
    throw roster.table.errorAt(row.line, isOfExtension ? undefined : roster.submittedColumn, error.message);
  }
}
