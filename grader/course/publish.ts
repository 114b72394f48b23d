// The files about a whole class, once every student is saved.
import { readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { GraderError } from "../common/errors.js";
import { groupBy } from "../common/group-by.js";
import { fingerprint } from "../common/hash.js";
import type { Attention, ClassResults, ResultRow, ScoreChange } from "../contracts/result.js";
import { writeAtomically } from "../files/write.js";
import { renderIndex } from "../report/class-page.js";
import { renderChanges, renderCsv } from "../report/csv.js";
import { renderClassJson } from "../report/json.js";
import { aboutClass, type Item, settle } from "./attention.js";
import { decisionsInRow, decisionsOf } from "./decisions.js";
import type { StudentSummary } from "./grade-students.js";
import { aboutLeftOut, givenIn, leftOut } from "./left-out.js";
import type { Plan } from "./plan.js";
import type { Reason } from "./reasons.js";
import { type Change, compareScores, type ScoreRecord } from "./regrade.js";
import { absentRowOf } from "./rows.js";
import { OUTPUT } from "./store/layout.js";
import type { Saved } from "./store/state.js";
import type { Store } from "./store/store.js";
import { renderSuggestions } from "./suggest-matches.js";
import { prepareUpload, type Upload } from "./upload.js";

/** All that is known of a graded class, before its files are written. */
export interface Conclusion {
  plan: Plan;
  summaries: StudentSummary[];
  results: ClassResults;
  upload?: Upload;
  changes: Change[];
  records: ScoreRecord[];
}

interface Extras {
  similarity?: { render(rows: ResultRow[]): string };
  signal?: AbortSignal;
}

/** `summaries` are in the order of the plan's students. */
export function conclude(plan: Plan, summaries: StudentSummary[], store: Store): Conclusion {
  const last = store.memory.finished;
  const rows = summaries.map(({ row }) => row);
  const decisions = new Map<string | undefined, Reason[]>([
    ...[...groupBy(plan.looseOverrides, ({ id }) => id)].map(
      ([id, overrides]) => [id, overrides.flatMap((row) => decisionsInRow(row))] as const,
    ),
    ...summaries.map((summary) => [summary.row.id, summary.decisions] as const),
    ...plan.absent.map((student) => [student.id, decisionsOf(student, undefined, plan.settings.late)] as const),
  ]);
  const absent = plan.absent.map((student) => absentRowOf(student, decisions.get(student.id) ?? [], plan));
  const upload = plan.roster?.gradebook && prepareUpload(plan, plan.roster.gradebook, summaries);
  const { changes, records } = compareScores(
    plan,
    summaries.map(({ record }) => record),
    last?.standings,
  );
  const items: Item[] = [
    ...aboutLeftOut(plan.choices, last, changes),
    ...summaries.flatMap((summary) => summary.attention),
    ...plan.attention,
    ...plan.reviews.attention,
    ...aboutClass(plan),
    ...(upload?.attention ?? []),
  ];
  const attention: Attention[] = items.map((item) => settle(item, decisions.get(item.id) ?? []));
  const results: ClassResults = {
    schemaVersion: 1,
    submissions: rows,
    absent: absent.length > 0 ? absent : undefined,
    attention,
    changes: changes.length > 0 ? changes.map(asStored) : undefined,
  };
  return { plan, summaries, results, upload, changes, records };
}

export async function publish(conclusion: Conclusion, store: Store, { similarity, signal }: Extras): Promise<void> {
  const { plan, summaries, results, upload, changes, records } = conclusion;
  const { submissions: rows, absent, attention } = results;
  const last = store.memory.finished;
  const page = { rows, digests: summaries.map(({ digest }) => digest), absent, attention, changes: results.changes };

  const files: Record<string, (() => string) | undefined> = {
    [OUTPUT.results]: () => renderClassJson(results),
    [OUTPUT.grades]: () => renderCsv(rows, absent, plan.taskIds),
    [OUTPUT.upload]: upload && (() => upload.text),
    [OUTPUT.suggestedOverrides]: plan.suggestions.length > 0 ? () => renderSuggestions(plan.suggestions) : undefined,
    [OUTPUT.index]: () => renderIndex({ ...page, similarity: similarity && OUTPUT.similarity }),
    [OUTPUT.similarity]: similarity && (() => similarity.render(rows)),
  };
  // The list of the last changes stays until there are new ones.
  if (changes.length > 0) files[OUTPUT.changes] = () => renderChanges(changes);
  writeAll(files, store);
  store.removeStaleReports();
  const zipped = await zipReports(rows, store, signal);
  store.lock.check();
  const lowered = changes.flatMap(({ before, after }) =>
    before && after && Number(after.score) < Number(before.score) ? before : [],
  );
  store.memory.finish({
    standings: records,
    lowered: leftOut(plan.choices, last).includes("neverLower") ? lowered : undefined,
    given: givenIn(plan.choices),
    zipped,
    written: Object.keys(files).filter((name) => files[name]),
  });
}

function asStored({ id, name, before, after, why }: Change): ScoreChange {
  const points = (each: Change["before"]) => each && { score: each.score, maxScore: each.maxScore };
  return { id, name, before: points(before), after: points(after), why };
}

/** Writes every file that it can before it reports a failure: a spreadsheet may hold one of them open. */
function writeAll(files: Record<string, (() => string) | undefined>, { out, lock, memory }: Store): void {
  const failures: GraderError[] = [];
  for (const [name, render] of Object.entries(files)) {
    const content = render?.();
    lock.check();
    try {
      if (content !== undefined) writeAtomically(join(out, name), content);
      // An upload file from an earlier batch would hold old grades.
      else if (memory.latest?.written?.includes(name)) rmSync(join(out, name), { force: true });
    } catch (error) {
      if (!(error instanceof GraderError)) throw error;
      failures.push(error);
    }
  }
  if (failures.length > 0) throw new GraderError(failures.map(({ message }) => message).join("\n"));
}

async function zipReports(rows: ResultRow[], store: Store, signal?: AbortSignal): Promise<string> {
  const reports = rows.map(({ id }) => ({
    name: store.returnName(id),
    hash: (store.memory.saved.get(id) as Saved).hashes[2],
  }));
  const stamp = (): string => {
    const path = join(store.out, OUTPUT.returnZip);
    const content = statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path) : "";
    return fingerprint(JSON.stringify([reports, fingerprint(content)]));
  };
  const found = stamp();
  if (found === store.memory.latest?.zipped) return found;

  const { writeReturnZip } = await import("./store/return-zip.js");
  await writeReturnZip(
    store.out,
    reports.map(({ name }) => name),
    signal,
  );
  return stamp();
}
