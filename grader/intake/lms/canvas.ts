import { groupBy } from "../../common/group-by.js";
import { type Attempt, type Entry, type IsKnown, type Reading, readNames, TYPED_TEXT } from "../entry.js";
import { folderOf, type Item } from "../item.js";
import type { SourceRules } from "../source.js";
import { isExpectedName } from "../submission.js";
import { type CanvasName, canvasReadings, canvasReturnName, withoutSuffix } from "./canvas-names.js";

type Upload = CanvasName & { item: Item; doubt?: string };

export function readCanvas(items: Item[], isKnown: IsKnown, sources: SourceRules[]): Reading | undefined {
  const found = readNames(items, (name) => {
    const readings = canvasReadings(name);
    return readings.length > 0 ? { readings } : undefined;
  });
  if (found === undefined || found.named.length === found.others.length) return undefined;
  const settle = settler(
    found.named.map(({ readings }) => readings),
    isKnown,
  );
  const uploads = found.named.map(({ readings, item }) => ({ ...settle(readings), item }));
  if (!isCoherent(uploads)) return undefined;
  return {
    entries: [...groupBy(uploads, ({ user, name }) => `${user}/${name}`).values()].map((own) => entryOf(own, sources)),
    others: found.others,
  };
}

/** The roster decides between readings; failing that, the ids of the other files do, and then the length of those. */
function settler(all: CanvasName[][], isKnown: IsKnown): (readings: CanvasName[]) => CanvasName & { doubt?: string } {
  const sure = new Set(all.filter((readings) => readings.length === 1).map(([{ user }]) => user));
  const lengths = [...sure].map((user) => user.length).sort((a, b) => a - b);
  const usual = lengths.at(lengths.length / 2);
  const oddness = ({ user }: CanvasName): number =>
    usual === undefined ? Number(user.length < 3) : Math.max(0, Math.abs(user.length - usual) - 1);
  return (readings) => {
    const known = readings.filter(({ user }) => isKnown(user, "canvas"));
    if (readings[0].isQuiz) return settleQuiz(readings, known[0]);
    const settled = known.length > 0 ? known : readings.filter(({ name, user }) => name === "" || sure.has(user));
    const left = settled.length > 0 ? settled : readings;
    const [best] = left.toSorted((a, b) => oddness(a) - oddness(b));
    const ids = left.map(({ user }) => user).join(" or ");
    const doubt = `The id in ${best.prefix} could be ${ids}; ${best.user} was taken.`;
    return left.length === 1 ? best : { ...best, doubt };
  };
}

/** The id is all of the digits, unless the roster knows only fewer. That can be chance, so it is said. */
function settleQuiz([whole]: CanvasName[], known: CanvasName | undefined): CanvasName & { doubt?: string } {
  if (known === undefined || known === whole) return whole;
  return {
    ...known,
    doubt: `The id in ${whole.prefix} could be ${whole.user} or ${known.user}; ${known.user} was taken.`,
  };
}

/** Names such as `ana_2026_1_model.ts` only look like Canvas's, and reading them so would merge students. */
function isCoherent(uploads: Upload[]): boolean {
  const distinct = (keyOf: (upload: Upload) => string): number => new Set(uploads.map(keyOf)).size;
  const users = distinct(({ user }) => user);
  return (
    distinct(({ user, name }) => `${user}/${name}`) < 1.5 * users &&
    distinct(({ user, name, attachment }) => `${user}/${name}/${attachment}`) > uploads.length / 2 &&
    (users > 1 || distinct(({ late, file }) => `${late}/${file}`) === uploads.length)
  );
}

function entryOf(unsorted: Upload[], sources: SourceRules[]): Entry {
  const uploads = unsorted.toSorted((a, b) => Number(a.attachment ?? 0) - Number(b.attachment ?? 0));
  const newest = uploads[uploads.length - 1];
  const { user, name } = newest;
  // One download holds one attempt. Two that were unpacked into one folder can show an earlier one that was on time.
  const attempts = [...groupBy(uploads, ({ late }) => late).values()].map((part) => attemptOf(part, sources));
  const doubt = uploads.find((upload) => upload.doubt)?.doubt;
  return {
    id: user,
    name: name || undefined,
    keys: [user],
    layout: "canvas",
    attempts,
    returnAs: canvasReturnName(newest),
    doubt,
  };
}

function attemptOf(uploads: Upload[], sources: SourceRules[]): Attempt {
  const taken = new Set<string>();
  // The newest upload of a name gets it. An older one keeps the name that it has in the export.
  const files = uploads.toReversed().flatMap(({ item, file }): Item[] => {
    if (file === undefined) return [];
    const alias = withoutSuffix(file);
    if (taken.has(alias)) return [item];
    taken.add(alias);
    return [
      item.kind === "file"
        ? { ...item, name: isExpectedName(alias, sources) ? alias : file, alias }
        : { ...item, name: file },
    ];
  });
  const { late, prefix, isQuiz } = uploads[uploads.length - 1];
  const work = files.length > 0 ? folderOf("", files) : TYPED_TEXT;
  // A quiz's download does not mark what is late.
  return { label: prefix, work, markedLate: isQuiz ? undefined : late };
}
