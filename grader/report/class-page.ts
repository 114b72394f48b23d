import { count } from "../common/text.js";
import type { AbsentRow, Attention, ResultRow, ScoreChange } from "../contracts/result.js";
import type { Digest } from "./class-page-digest.js";
import { type Person, peopleOf } from "./people.js";
import { fillTemplate } from "./templates.js";
import { attentionView, changesView, withOwnAttention } from "./views/attention.js";
import { distributionView } from "./views/distribution.js";
import { presentersOf } from "./views/problem.js";
import { linkTo } from "./views/student.js";
import { countedResultOf, tableView } from "./views/table.js";
import { tallyClass } from "./views/tally.js";

export { type Digest, digestOf } from "./class-page-digest.js";

const MISTAKES_UNFOLDED = 4;

export interface ClassPage {
  rows: ResultRow[];
  digests: Digest[];
  absent?: AbsentRow[];
  attention?: Attention[];
  changes?: ScoreChange[];
  /** The path of the similarity page, relative to this one, if it was written. */
  similarity?: string;
}

/** The page about a whole class. It is for staff: it may show the cases of hidden checks. */
export function renderIndex(page: ClassPage): string {
  const { rows, digests, absent = [], attention = [], changes = [], similarity } = page;
  const people = peopleOf(rows, absent, attention);
  const students = people.map(({ row }) => row);
  const items = withOwnAttention(attention, rows);
  const open = items.filter(({ settled }) => settled === undefined);
  const settled = items.filter(({ settled }) => settled !== undefined);
  const { tasks, mistakes, tagsOf } = tallyClass(digests);
  return fillTemplate("index", {
    size: count(people.filter(({ isAbsent }) => !isAbsent).length, "submission"),
    similarity: similarity && linkTo(similarity),
    distribution: distributionView(people.flatMap((person) => countedResultOf(person) ?? [])),
    leftOut: leftOutOf(people),
    attention: attentionView(open, students),
    attentionCount: open.length,
    settled: attentionView(settled, students),
    settledCount: settled.length,
    changes: changesView(changes, students),
    tasks,
    mistakes,
    presenters: presentersOf(digests.flatMap((digest) => digest.mistakes.map(({ failure }) => failure))),
    commonMistakes: mistakes.slice(0, MISTAKES_UNFOLDED),
    rareMistakes: mistakes.slice(MISTAKES_UNFOLDED),
    table: tableView(people, {
      digests,
      tagsOf,
      flagged: new Set(open.map(({ id }) => id)),
      changed: new Set(changes.map(({ id }) => id)),
    }),
  });
}

function leftOutOf(people: Person[]): string {
  const excused = people.filter(({ isExcused }) => isExcused).length;
  const absent = people.filter(({ isAbsent, isExcused }) => isAbsent && !isExcused).length;
  return [absent > 0 && `${absent} who handed in nothing`, excused > 0 && `${excused} excused`]
    .filter(Boolean)
    .join(" and ");
}
