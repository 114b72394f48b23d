import { groupBy } from "../../common/group-by.js";
import { compareText } from "../../common/text.js";
import { decodeText } from "../../files/decode.js";
import { formatByName } from "../archives.js";
import { type Attempt, type Entry, type IsKnown, type Reading, readNames, TYPED_TEXT } from "../entry.js";
import { folderOf, type Item, readWhole } from "../item.js";

/** The word before the date is "attempt" in the course's language. */
const NAME =
  /^(?<prefix>(?<head>.+?_.+?)_[\p{L} ]+_(?<date>\d{4}-\d\d-\d\d)-(?<clock>\d\d-\d\d-\d\d))(?:_(?<file>.+)|\.txt)$/su;
const RECEIPT = /^[^:\n]{1,30}: *(?<name>.+) \((?<user>[^()\n]+)\) *$/m;
/** Two indented lines, "Original filename:" and "Filename:", in the course's language. */
const LISTED_FILE = /^[\t ]+[^:\n]{1,40}: (.+)\n[\t ]+[^:\n]{1,40}: (.+)$/gm;
const MAX_RECEIPT = 64 * 1024;

interface BlackboardName {
  /** The assignment's title and the username, both of which may hold underscores. */
  head: string;
  prefix: string;
  time: string;
  /** Absent for the receipt. */
  file?: string;
}

/** The text file that comes with each attempt. */
interface Receipt {
  head: string;
  /** The student's `name` and `user`. */
  owner?: Record<string, string>;
  /** Each file by its name in the download, which does not always begin like the receipt's. */
  files: [string, BlackboardName][];
}

type Upload = BlackboardName & { item: Item };
type Owner = { id: string; name?: string; uploads: Upload[] };

function blackboardName(text: string): BlackboardName | undefined {
  const parts = NAME.exec(text)?.groups;
  const time = `${parts?.date} ${parts?.clock.replaceAll("-", ":")}`;
  return parts && { head: parts.head, prefix: parts.prefix, time, file: parts.file };
}

export async function readBlackboard(items: Item[], isKnown: IsKnown): Promise<Reading | undefined> {
  const receipts = await readReceipts(items);
  // A name that two receipts list is given to neither.
  const claims = groupBy(
    receipts.flatMap(({ files }) => files),
    ([saved]) => saved,
  );
  const listed = new Map([...claims.values()].filter((each) => each.length === 1).flat());
  const found = readNames(items, (name) => blackboardName(name) ?? listed.get(name));
  if (found === undefined) return undefined;
  const students = groupBy(found.named, ({ head }) => head);
  const title = sharedTitle([...students.keys()]);
  const signed = new Map(receipts.flatMap(({ head, owner }) => (owner ? [[head, owner]] : [])));
  const owners = [...students].map(([head, uploads]): Owner => {
    const owner = signed.get(head);
    return { id: owner?.user ?? usernameIn(head, title, isKnown), name: owner?.name, uploads };
  });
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

async function readReceipts(items: Item[]): Promise<Receipt[]> {
  const receipts: Receipt[] = [];
  for (const item of items) {
    const attempt = blackboardName(item.name.normalize());
    if (attempt === undefined || attempt.file !== undefined) continue;
    const text = await receiptText(item);
    const owner = RECEIPT.exec(text.split("\n", 1)[0].slice(0, 300))?.groups;
    // A student's own comment stands earlier in the receipt and can imitate the list, so only its end is read.
    const lines = text.trimEnd().split("\n");
    const list = lines.slice(lines.findLastIndex((line) => /^\S/.test(line)) + 1).join("\n");
    const files = [...list.normalize().matchAll(LISTED_FILE)].map(([, file, saved]): Receipt["files"][number] => [
      saved,
      { ...attempt, file: formatByName(saved) ? saved : file },
    ]);
    receipts.push({ head: attempt.head, owner: attempt.head.endsWith(`_${owner?.user}`) ? owner : undefined, files });
  }
  return receipts;
}

/** Most files are found without their receipt, so one that cannot be read is passed over. */
async function receiptText(item: Item): Promise<string> {
  try {
    return item.kind === "file" && item.size() <= MAX_RECEIPT ? decodeText(await readWhole(item)) : "";
  } catch {
    return "";
  }
}

function attemptOf(uploads: Upload[]): Attempt {
  const files = uploads.flatMap(({ item, file }) => (file === undefined ? [] : [{ ...item, name: file }]));
  const [{ time }] = uploads;
  return { label: time, submittedAt: time, work: files.length > 0 ? folderOf("", files) : TYPED_TEXT };
}
