// The files about a whole class, once every student is saved.
import { readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { GraderError } from "../common/errors.js";
import { writeAtomically } from "../common/files.js";
import { fingerprint } from "../common/hash.js";
import type { Attention, ClassResults, ResultRow } from "../common/result.js";
import { plainLine } from "../common/text.js";
import { type Digest, renderIndex } from "../report/class-page.js";
import { renderChanges, renderCsv } from "../report/csv.js";
import { renderClassJson } from "../report/json.js";
import { aboutClass } from "./attention.js";
import type { Plan } from "./plan.js";
import { type Change, explainChange, type Standing, showStanding } from "./regrade.js";
import { OUTPUT } from "./store/layout.js";
import type { Saved } from "./store/state.js";
import type { Store } from "./store/store.js";
import { prepareUpload } from "./upload.js";

/** All that is kept in memory of a student who is done. */
export interface Done {
  row: ResultRow;
  digest: Digest;
  attention: Attention[];
  standing?: Standing;
  wasGraded: boolean;
}

export interface Published {
  results: ClassResults;
  changes: Change[];
  /** How many students the upload file holds, if there is one. */
  uploaded?: number;
}

interface Extras {
  similarity?: { render(rows: ResultRow[]): string };
  signal?: AbortSignal;
}

/** `done` is in the order of the plan's students. */
export async function publish(
  plan: Plan,
  done: Done[],
  store: Store,
  { similarity, signal }: Extras,
): Promise<Published> {
  const rows = done.map(({ row }) => row);
  const upload = plan.roster?.gradebook && prepareUpload(plan, plan.roster.gradebook, rows);
  const attention = [
    ...done.flatMap((each) => each.attention),
    ...plan.attention,
    ...aboutClass(plan),
    ...(upload?.attention ?? []),
  ].map((item) => ({ ...item, message: plainLine(item.message, 2000) }));
  const results: ClassResults = { schemaVersion: 1, submissions: rows, attention };
  const { changes, standings } = compare(done, store.memory.finished?.standings);
  const changed = changes.map(({ id, before, after, why }) => ({
    id,
    kind: "score-changed",
    message: `From ${showStanding(before)} to ${showStanding(after)}. ${why}`,
  }));
  const page = { rows, digests: done.map(({ digest }) => digest), attention: [...attention, ...changed] };

  const files: Record<string, (() => string) | undefined> = {
    [OUTPUT.results]: () => renderClassJson(results),
    [OUTPUT.grades]: () => renderCsv(rows, plan.absent),
    [OUTPUT.upload]: upload && (() => upload.text),
    [OUTPUT.index]: () => renderIndex({ ...page, similarity: similarity && OUTPUT.similarity }),
    [OUTPUT.similarity]: similarity && (() => similarity.render(rows)),
  };
  // The list of the last changes stays until there are new ones.
  if (changes.length > 0) files[OUTPUT.changes] = () => renderChanges(changes);
  writeAll(files, store);
  store.removeStaleReports();
  const zipped = await zipReports(rows, store, signal);
  store.lock.check();
  store.memory.finish({ standings, zipped, written: Object.keys(files).filter((name) => files[name]) });
  return { results, changes, uploaded: upload?.count };
}

/** A student who has no score now, or is not in this batch, keeps their standing for the next. */
function compare(done: Done[], earlier: Standing[] | undefined): { changes: Change[]; standings: Standing[] } {
  const left = new Map(earlier?.map((standing) => [standing.id, standing]));
  const now = done.map(({ row: { id, name }, standing }) => {
    const before = left.get(id);
    left.delete(id);
    return { id, name, before, after: standing ?? (before && { ...before, absent: undefined }) };
  });
  const gone = [...left.values()].map((before) => ({ id: before.id, before, after: undefined }));
  const changes = [...now, ...gone].flatMap((each) => {
    const why = earlier && explainChange(each.before, each.after);
    return why ? [{ ...each, why }] : [];
  });
  return {
    changes,
    standings: [...now.flatMap(({ after }) => after ?? []), ...gone.map(({ before }) => ({ ...before, absent: true }))],
  };
}

/** One file that a spreadsheet holds open does not keep the others out of date. */
function writeAll(files: Record<string, (() => string) | undefined>, { out, lock, memory }: Store): void {
  const failures: GraderError[] = [];
  for (const [name, render] of Object.entries(files)) {
    const content = render?.();
    lock.check();
    try {
      if (content !== undefined) writeAtomically(join(out, name), content);
      // An upload file from an earlier batch would hold old grades.
      else if (memory.finished?.written?.includes(name)) rmSync(join(out, name), { force: true });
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
  if (found === store.memory.finished?.zipped) return found;

  const { writeReturnZip } = await import("./store/return-zip.js");
  await writeReturnZip(
    store.out,
    reports.map(({ name }) => name),
    signal,
  );
  return stamp();
}
