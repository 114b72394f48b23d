import { decodeText } from "../../common/decode.js";
import { groupBy } from "../../common/group-by.js";
import { compareText } from "../../common/text.js";
import { type Attempt, type Entry, type IsKnown, type Reading, readNames, TYPED_TEXT } from "../entry.js";
import { folderOf, type Item, readWhole } from "../item.js";

/** The word before the date is "attempt" in the course's language. */
const NAME =
  /^(?<prefix>(?<head>.+?_.+?)_[\p{L} ]+_(?<date>\d{4}-\d\d-\d\d)-(?<clock>\d\d-\d\d-\d\d))(?:_(?<file>.+)|\.txt)$/su;
const RECEIPT = /^[^:\n]{1,30}: *(?<name>.+) \((?<user>[^()\n]+)\) *$/m;
const MAX_RECEIPT = 64 * 1024;

interface BlackboardName {
  /** The assignment's title and the username, both of which may hold underscores. */
  head: string;
  prefix: string;
  time: string;
  /** Absent for the receipt. */
  file?: string;
}

type Upload = BlackboardName & { item: Item };
type Owner = { id: string; name?: string; uploads: Upload[] };

function blackboardName(text: string): BlackboardName | undefined {
  const parts = NAME.exec(text)?.groups;
  const time = `${parts?.date} ${parts?.clock.replaceAll("-", ":")}`;
  return parts && { head: parts.head, prefix: parts.prefix, time, file: parts.file };
}

export async function readBlackboard(items: Item[], isKnown: IsKnown): Promise<Reading | undefined> {
  const found = readNames(items, blackboardName);
  if (found === undefined) return undefined;
  const students = groupBy(found.named, ({ head }) => head);
  const title = sharedTitle([...students.keys()]);
  const owners: Owner[] = [];
  for (const [head, uploads] of students) {
    const receipt = await readReceipt(uploads);
    owners.push({ id: receipt?.user ?? usernameIn(head, title, isKnown), name: receipt?.name, uploads });
  }
  // Two downloads in one folder, of an assignment and of its resubmission, have one student under two titles.
  return { entries: [...groupBy(owners, ({ id }) => id).values()].map(entryOf), others: found.others };
}

function entryOf(same: Owner[]): Entry {
  const [{ id, name }] = same;
  const uploads = same.flatMap((each) => each.uploads).sort((a, b) => compareText(a.time, b.time));
  const attempts = [...groupBy(uploads, ({ time }) => time).values()].map(attemptOf);
  const returnAs = `${uploads[uploads.length - 1].prefix}_report`;
  return { id, name, keys: [id], layout: "blackboard", attempts, returnAs };
}

/** What all heads begin with, up to an underscore. */
function sharedTitle(heads: string[]): string {
  const ends = [...heads[0].slice(0, -1).matchAll(/_/g)].map(({ index }) => heads[0].slice(0, index + 1));
  return ends.findLast((title) => heads.every((head) => head.startsWith(title))) ?? "";
}

/** Usernames can share a beginning too, which then looks like a part of the title. */
function usernameIn(head: string, title: string, isKnown: IsKnown): string {
  const endings = [...head.matchAll(/_/g)].map(({ index }) => head.slice(index + 1));
  const rest = head.slice(title.length);
  return (
    endings.find((ending) => (title === "" || ending.length >= rest.length) && isKnown(ending, "blackboard")) ?? rest
  );
}

/** It only adds the student's name, so one that cannot be read is passed over. */
async function readReceipt(uploads: Upload[]): Promise<Record<string, string> | undefined> {
  const { item, head } = uploads.find(({ file }) => file === undefined) ?? {};
  try {
    if (item?.kind !== "file" || item.size() > MAX_RECEIPT) return undefined;
    const [firstLine] = decodeText(await readWhole(item)).split("\n", 1);
    const parts = RECEIPT.exec(firstLine.slice(0, 300))?.groups;
    return parts && head?.endsWith(`_${parts.user}`) ? parts : undefined;
  } catch {
    return undefined;
  }
}

function attemptOf(uploads: Upload[]): Attempt {
  const files = uploads.flatMap(({ item, file }) => (file === undefined ? [] : [{ ...item, name: file }]));
  const [{ time }] = uploads;
  return { label: time, submittedAt: time, work: files.length > 0 ? folderOf("", files) : TYPED_TEXT };
}
