import { fileProblem, UsageError } from "../../common/errors.js";
import { groupBy } from "../../common/group-by.js";
import { compareText } from "../../common/text.js";
import { decodeText } from "../../files/decode.js";
import { worded } from "../../messages/index.js";
import type { Attempt, Entry, Reading } from "../entry.js";
import { type FileItem, type Item, readWhole } from "../item.js";
import { LIMITS, MIB } from "../tree.js";
import type { Metadata, Submitter } from "./gradescope-metadata.js";

const METADATA = "submission_metadata.yml";
const NO_FILES = { kind: "none", reason: worded("intake.no-files-in-export") } as const;

export async function readGradescope(items: Item[]): Promise<Reading | undefined> {
  const file = items.find(({ name }) => name === METADATA);
  if (file?.kind !== "file") return undefined;
  const unclaimed = new Map(items.filter((item) => item !== file).map((item) => [item.name, item]));
  const credits = [...(await readMetadata(file))].flatMap(([key, { submitters, createdAt }]) => {
    const attempt: Attempt = { label: key, submittedAt: createdAt, work: unclaimed.get(key) ?? NO_FILES };
    unclaimed.delete(key);
    return (submitters.length > 0 ? submitters : [{}]).map((submitter) => ({ ...submitter, attempt }));
  });
  // A student id is typed in by hand and can be there twice. An address cannot, and a name tells nobody apart.
  const students = groupBy(credits, (credit) => credit.email?.toLowerCase() ?? credit.sid ?? credit);
  return { entries: [...students.values()].map(entryOf), others: [...unclaimed.values()] };
}

async function readMetadata(file: FileItem): Promise<Map<string, Metadata>> {
  const { parseMetadata } = await import("./gradescope-metadata.js");
  try {
    if (file.size() > LIMITS.unpackedBytes) throw new Error(`it is larger than ${LIMITS.unpackedBytes / MIB} MiB`);
    return parseMetadata(decodeText(await readWhole(file)));
  } catch (error) {
    const problem = error instanceof Error && "linePos" in error ? error.message.split(":\n")[0] : fileProblem(error);
    throw new UsageError(`Cannot read ${METADATA}: ${problem}. Export the submissions from Gradescope again.`);
  }
}

function entryOf(credits: (Submitter & { attempt: Attempt })[]): Entry {
  const [{ name, sid, email, attempt }] = credits;
  const attempts = [...new Set(credits.map((credit) => credit.attempt))];
  attempts.sort((a, b) => compareText(a.submittedAt ?? "", b.submittedAt ?? ""));
  const keys = [email, sid].filter((key) => key !== undefined);
  return { id: sid ?? email ?? attempt.label, name, keys, layout: "gradescope", attempts };
}
