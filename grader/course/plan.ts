// Reads and checks all that the instructor gave, so that any mistake in it shows before anybody is graded.

import { existsSync } from "node:fs";
import { basename, dirname, isAbsolute, join } from "node:path";
import { UsageError } from "../common/errors.js";
import { count } from "../common/text.js";
import type { Attention } from "../contracts/result.js";
import { type Exercise, sourceRulesOf } from "../exercise/exercise.js";
import { listClass } from "../intake/class.js";
import type { Layout } from "../intake/entry.js";
import type { SourceRules } from "../intake/source.js";
import { gradeHeadings } from "../report/csv.js";
import type { ManualItem, Settings } from "../suite/config.js";
import type { Suite } from "../suite/suite.js";
import { parseTime, showTime, TimeError } from "../time/time.js";
import { type Enrolment, enrol } from "./enrol.js";
import { deadlineOf } from "./late.js";
import { chooseCommits } from "./repositories.js";
import { overridesIn } from "./reviews/decisions.js";
import { DEFAULT_REVIEWS, ReviewFolder, type Reviews } from "./reviews/folder.js";
import { type MatchedReviews, matchReviews } from "./reviews/match.js";
import { fold, RosterIndex } from "./roster-index.js";
import { totalWith } from "./scale.js";
import type { Roster } from "./sheets/member.js";
import { isOwnHeading, readOverrides } from "./sheets/overrides.js";
import { NO_ASSIGNMENTS, readRoster } from "./sheets/roster.js";
import { readSlipDays } from "./sheets/slip-days.js";
import { KnownCode } from "./similarity/known-code.js";
import { pathsToLeaveOut } from "./store/layout.js";
import { openAttempts, type Student, timingOf } from "./student.js";

const NO_ROSTER = { kind: "unused-setting", message: '"rosterColumns" was not used, because there is no roster.' };

/** What a batch may be given besides the class. All but `config` can also stand in the configuration. */
export interface Choices
  extends Pick<Settings, "roster" | "overrides" | "reviews" | "neverLower" | "similarity" | "releaseHidden"> {
  /** The file that the settings came from. */
  config?: string;
}

export interface Inputs extends Choices {
  /** A folder with one entry a student, or an LMS's export. */
  path: string;
  out: string;
  settings?: Settings;
  /** Which column of the gradebook to fill: its heading, title or id. */
  assignment?: string;
}

export interface Plan extends Enrolment {
  layout: Layout;
  roster?: Roster;
  /** With `scaleTo` from the gradebook, where the configuration has none. */
  settings: Settings;
  /** The exercise's own tasks, whose columns every `grades.csv` has. */
  taskIds: string[];
  /** What the adjusted score is out of. */
  total: number;
  reviews: MatchedReviews;
  choices: Choices;
  /** How the exercise's work is found. */
  sources: SourceRules[];
  known: KnownCode;
  notableMistakes?: Exercise["notableMistakes"];
  /** Whether the reports in `return/` show the cases of hidden checks. */
  showsHidden: boolean;
}

export function reviewFolderOf(inputs: Inputs, exercise: Exercise): ReviewFolder {
  return new ReviewFolder(choicesOf(inputs).reviews ?? DEFAULT_REVIEWS, exercise.id);
}

/** `unsaved` stands in for the reviews folder, to find out whether a decision would be accepted. */
export async function planBatch(inputs: Inputs, { exercise, maxScore }: Suite, unsaved?: Reviews): Promise<Plan> {
  const choices = choicesOf(inputs);
  checkManualIds(inputs, exercise);
  const folder = reviewFolderOf(inputs, exercise);
  const reviews = unsaved ?? folder.read();
  if (reviews.files.size + reviews.comments.size > 0) choices.reviews = folder.path;
  const sources = sourceRulesOf(exercise);
  const roster =
    choices.roster === undefined
      ? undefined
      : await readRoster(choices.roster, inputs.settings, inputs.assignment, exercise.title);
  if (inputs.assignment !== undefined && roster === undefined) throw new UsageError(NO_ASSIGNMENTS);
  const settings = { ...inputs.settings, scaleTo: scaleFor(inputs.settings ?? {}, roster, maxScore) };
  const total = totalWith(settings.scaleTo ?? maxScore, pointsOf(settings.manual));
  const notices: Attention[] = roster === undefined && settings.rosterColumns ? [NO_ROSTER] : [];
  if (!unsaved && inputs.reviews !== undefined && !existsSync(inputs.reviews)) {
    notices.push({ kind: "unused-setting", message: `No review was read: ${inputs.reviews} does not exist.` });
  }
  const context = {
    total,
    manual: settings.manual,
    late: settings.late,
    encoding: settings.encodings?.sheets,
    notices,
  };
  const overrides = choices.overrides === undefined ? [] : await readOverrides(choices.overrides, context);
  const slipDaysFrom = besideConfig(settings.late?.slipDaysFrom, inputs);

  // Staff's own files are no entries, should they lie among them.
  const replacements = overrides.map(({ replacement }) => replacement?.path);
  const given = [choices.config, choices.roster, choices.overrides, folder.path, slipDaysFrom, ...replacements];
  const except = pathsToLeaveOut(inputs.out, inputs.path, given);
  const index = roster && new RosterIndex(roster);
  const isKnown = (id: string, layout: Layout): boolean => (index?.withId(id, layout).length ?? 0) > 0;
  const encoding = settings.encodings?.fileNames;
  const { layout, entries, attention = [] } = await listClass(inputs.path, { sources, except, isKnown, encoding });

  const enrolment = enrol(entries, index, [...overrides, ...overridesIn(reviews, context)]);
  const plan: Plan = {
    ...enrolment,
    taskIds: exercise.tasks.map(({ id }) => id),
    total,
    reviews: matchReviews(reviews, [...enrolment.students, ...enrolment.absent], settings.manual),
    layout,
    roster,
    settings,
    choices,
    sources,
    notableMistakes: exercise.notableMistakes,
    known: new KnownCode(exercise.vocabulary, await exercise.examples()),
    showsHidden: false,
  };
  const rowIds = new Map([...plan.students, ...plan.absent].map(({ id, member }) => [member?.id, id]));
  const aboutRoster = (roster?.attention ?? []).map((item) => ({
    ...item,
    id: item.id && (rowIds.get(item.id) ?? item.id),
  }));
  plan.attention.push(...aboutRoster, ...notices, ...attention);
  checkTimes(plan);
  await chooseCommits(plan);
  if (slipDaysFrom !== undefined) await carrySlipDays(plan, slipDaysFrom);
  if (choices.releaseHidden) releaseHidden(plan, Date.now());
  for (const student of plan.students) {
    if (student.overrides.some(({ file, commit, attempt }) => file ?? commit ?? attempt))
      await openAttempts(student, sources);
  }
  return plan;
}

/** An option comes before the configuration's setting of the same name. */
function choicesOf(inputs: Inputs): Choices {
  const { config, settings = {} } = inputs;
  return {
    config,
    roster: inputs.roster ?? besideConfig(settings.roster, inputs),
    overrides: inputs.overrides ?? besideConfig(settings.overrides, inputs),
    reviews: inputs.reviews ?? besideConfig(settings.reviews, inputs),
    neverLower: inputs.neverLower ?? settings.neverLower,
    similarity: inputs.similarity ?? settings.similarity,
    releaseHidden: inputs.releaseHidden ?? settings.releaseHidden,
  };
}

/** A path in the configuration starts from that file's folder. */
function besideConfig(path: string | undefined, { config = "." }: Inputs): string | undefined {
  return path === undefined || isAbsolute(path) ? path : join(dirname(config), path.replaceAll("\\", "/"));
}

/** The total to scale to: the configured one, or else what the marks by hand leave of the gradebook's. */
function scaleFor(
  { scaleTo, manual = [] }: Settings,
  roster: Roster | undefined,
  maxScore: number,
): number | undefined {
  const maximum = roster?.gradebook?.maximum;
  if (maximum === undefined) return scaleTo;
  const byHand = totalWith(0, pointsOf(manual));
  const left = totalWith(maximum, [-byHand]);
  const but = `but the assignment in ${roster?.table.path} has ${maximum} points.`;
  if (byHand > 0 && left <= 0) {
    throw new UsageError(`"manual" has ${byHand} points, ${but} Give it fewer, so that some are left for the checks.`);
  }
  if (scaleTo === undefined) return left === maxScore ? undefined : left;
  if (scaleTo <= left) return scaleTo;
  const advice = 'Remove "scaleTo", and the gradebook\'s points are used.';
  throw new UsageError(`"scaleTo" is ${scaleTo}${byHand > 0 ? ` and "manual" adds ${byHand}` : ""}, ${but} ${advice}`);
}

function pointsOf(manual: ManualItem[] = []): number[] {
  return manual.map(({ points }) => points);
}

/** A mark's id heads a column of `grades.csv` and of the overrides, so it may be no other column's heading. */
function checkManualIds({ settings, config }: Inputs, { tasks }: Exercise): void {
  const headings = gradeHeadings(tasks.map(({ id }) => id));
  const taken = settings?.manual?.find(({ id }) => isOwnHeading(id) || headings.includes(id));
  if (taken === undefined) return;
  const problem = `"${taken.id}" is already a column of grades.csv or of the overrides.`;
  throw new UsageError(`${config}: manual: ${problem} Choose another id, such as "${taken.id}-mark".`);
}

/** Refuses a time that a late rule needs and that cannot be read, and names where it was written. */
function checkTimes({ students, absent, roster, settings: { late } }: Plan): void {
  const check = (time: string | undefined, errorFrom: (problem: string) => Error | undefined): void => {
    try {
      if (time !== undefined) parseTime(time, late?.timeZone, late?.dateOrder);
    } catch (error) {
      throw error instanceof TimeError ? errorFrom(error.message) : error;
    }
  };
  const everyone = [...students, ...absent];
  const inRoster =
    ({ member }: Student, column?: number) =>
    (problem: string) =>
      member && roster?.table.errorAt(member.row.line, column, problem);
  for (const student of everyone) {
    const { deadline = late?.deadline, dueAt, grantedUntil } = timingOf(student, undefined, late);
    if ((deadline ?? dueAt) === undefined) continue;
    check(dueAt, inRoster(student, roster?.dueColumn));
    check(grantedUntil, inRoster(student));
  }
  for (const student of late ? students : []) {
    for (const attempt of student.attempts) {
      const timing = timingOf(student, attempt, late);
      if (deadlineOf(late, timing) === undefined) continue;
      const uploader = [student, ...student.partners].find(({ member }) => member?.submittedAt === timing.submittedAt);
      const inExport = (problem: string) => new UsageError(`The export's time for ${student.id}: ${problem}`);
      check(timing.submittedAt, uploader ? inRoster(uploader, roster?.submittedColumn) : inExport);
    }
  }
}

/** Gives each student the balance that an earlier assignment left them. */
async function carrySlipDays(plan: Plan, path: string): Promise<void> {
  const { roster, settings } = plan;
  if (roster === undefined) {
    throw new UsageError('"slipDaysFrom" finds students by their id on the roster. Give the roster with --roster.');
  }
  const balances = await readSlipDays(path, settings.encodings?.sheets);
  for (const student of [...plan.students, ...plan.absent]) {
    const { id, member } = student;
    if (member === undefined) continue;
    const carried = balances.get(fold(member.id));
    student.slipDays = carried ?? student.slipDays ?? settings.late?.slipDays ?? 0;
    if (carried !== undefined) continue;
    const message = `${basename(path)} has no balance for ${member.id}, who starts with ${count(student.slipDays, "slip day")}.`;
    plan.attention.push({ id, kind: "slip-days", message });
  }
}

/** Shows hidden cases in `return/` once the class's deadline has passed, and names whoever still has time. */
function releaseHidden(plan: Plan, now: number): void {
  const { late } = plan.settings;
  const deadline = deadlineOf(late);
  plan.showsHidden = deadline === undefined || deadline.toMillis() < now;
  if (deadline && !plan.showsHidden) {
    const message = `Hidden cases are not released before the deadline, ${showTime(deadline, late?.timeZone)}. Run again then.`;
    plan.attention.push({ kind: "unused-setting", message });
    return;
  }
  for (const student of [...plan.students, ...plan.absent]) {
    const own = deadlineOf(late, timingOf(student, undefined, late));
    if (own === undefined || own.toMillis() < now) continue;
    const message = `The reports show hidden cases, but this student has until ${showTime(own, late?.timeZone)}. Hold them back till then.`;
    plan.attention.push({ id: student.id, kind: "released-early", message });
  }
}
