import type { ResultRow } from "../../common/result.js";
import { plainLine } from "../../common/text.js";
import type { Digest } from "../class-page-digest.js";
import { points, signOf, statusWords } from "../wording.js";
import { bandOf } from "./distribution.js";
import { MAX_NAME } from "./problem.js";
import { studentView } from "./student.js";

/** Beyond this, the browser is told to lay out only the rows that are on the screen. */
const LONG = 300;

interface Known {
  digests: Digest[];
  tagsOf: (digest: Digest) => string[];
  /** The ids that need attention. */
  flagged: Set<string | undefined>;
}

export function tableView(rows: ResultRow[], { digests, tagsOf, flagged }: Known): object {
  const digestsById = new Map(digests.map((digest) => [digest.id, digest]));
  const hasAdjusted = rows.some(({ adjusted }) => adjusted);
  // Such as scaling: it is said once, and not on every row.
  const shared = (rows[0]?.adjusted?.reasons ?? []).filter((reason) =>
    rows.every(({ adjusted }) => adjusted?.reasons.includes(reason)),
  );
  return {
    long: rows.length > LONG,
    hasAdjusted,
    shared: plainLine(shared.join(" ")),
    // A heading may break between the words of its name.
    tasks: rows[0]?.tasks.map(({ id }) => id.split(/(?=[A-Z])/)),
    rows: rows.map((row) => {
      const digest = digestsById.get(row.id);
      const tags = [
        row.score !== null && `b${bandOf(row)}`,
        row.score !== null && row.score < row.maxScore && "lost",
        flagged.has(row.id) && "attention",
        ...(digest ? tagsOf(digest) : []),
      ];
      return {
        student: studentView(row),
        tags: tags.filter(Boolean).join(" "),
        scores: [points(row), ...(hasAdjusted ? [points(row.adjusted ?? row)] : [])],
        tasks: row.tasks.map(({ score, status }) => ({ ...signOf(status), score: score ?? "" })),
        notes: notesOn(row, digest, shared),
      };
    }),
  };
}

function notesOn({ reason, tasks, adjusted }: ResultRow, digest: Digest | undefined, shared: string[]): string {
  const statuses = tasks.filter(({ status }) => status !== "passed" && status !== "failed");
  const notes = [
    ...(reason ? [reason] : statuses.map(({ status }) => statusWords(status))),
    ...(digest?.mistakes.map(({ id }) => id) ?? []),
    ...(adjusted?.reasons.filter((text) => !shared.includes(text)) ?? []),
  ];
  return [...new Set(notes)].map((note) => plainLine(note, MAX_NAME)).join(" · ");
}
