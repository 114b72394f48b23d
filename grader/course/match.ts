// Whose work an entry is. Only ids decide, and the name of a group; a student's name never does.
import { groupBy } from "../common/group-by.js";
import type { Entry } from "../intake/entry.js";
import { canvasSpelling } from "../intake/lms/canvas-names.js";
import type { RosterIndex } from "./roster-index.js";
import type { Member } from "./sheets/member.js";

export interface Match {
  entry: Entry;
  members: Member[];
  isGroup?: boolean;
  /** A sentence for staff. */
  doubt?: string;
}

const GAP = /[-_ ]+/g;
const GROUP_ADVICE = 'If it is a group\'s work, give the roster a column "Group" with that name for each member.';

export function matchEntries(entries: Entry[], roster: RosterIndex): Match[] {
  const keysOf = keyReader(entries);
  const matches = entries.map((entry) => matchOne(entry, keysOf(entry), roster));
  const own = matches.filter(
    ({ entry, members, isGroup }) => entry.layout !== "folder" && members.length === 1 && !isGroup,
  );
  for (const [member, rivals] of groupBy(own, ({ members }) => members[0]))
    if (rivals.length > 1) settle(member, rivals);
  return matches;
}

function matchOne(entry: Entry, keys: string[], roster: RosterIndex): Match {
  if (entry.layout === "brightspace") return matchBrightspace(entry, roster);
  const found = keys.map((key) => roster.withId(key, entry.layout)).find((members) => members.length > 0) ?? [];
  const group = groupOf(entry, keys, found, roster);
  if (group.length > 0) return { entry, members: group, isGroup: true };
  if (found.length > 1)
    return {
      entry,
      members: [],
      doubt: `Its id fits ${found.length} students on the roster, so it was given to none.`,
    };

  const [member] = found;
  const mayBeGroup = entry.layout === "canvas" || entry.layout === "moodle";
  if (member === undefined || !mayBeGroup || isNamedFor(entry, member)) return { entry, members: found };
  return {
    entry,
    members: found,
    doubt: `It has the id of ${member.name}, but the name "${entry.name}". ${GROUP_ADVICE}`,
  };
}

/**
 * Brightspace's number for a student is not in its grade export, and can equal somebody else's id by chance. So that
 * number, or a username before the name, counts only where the name agrees.
 */
function matchBrightspace(entry: Entry, roster: RosterIndex): Match {
  const [username, ...rest] = (entry.name ?? "").split(" ");
  const isRestOfName = ({ name }: Member): boolean =>
    name === undefined ? !/^\p{Lu}\p{Ll}+$/u.test(username) : letters(name) === letters(rest.join(""));
  const byUsername = roster.withId(username, entry.layout).filter(isRestOfName);
  const byNumber = roster.withId(entry.id, entry.layout).filter((member) => isNamedFor(entry, member));
  return { entry, members: [byUsername, byNumber].find((members) => members.length === 1) ?? [] };
}

/** The letters of a name, for comparing it whatever the order of its parts. */
function letters(name = ""): string {
  return [...canvasSpelling(name)].sort().join("");
}

/** A roster's groups may be mere sections, so only work that bears a group's name is that group's. */
function groupOf(entry: Entry, keys: string[], found: Member[], roster: RosterIndex): Member[] {
  const hasOwnName = entry.layout === "canvas" || entry.layout === "moodle";
  if (entry.layout === "gradescope" || (!hasOwnName && found.length > 0)) return [];
  const names = hasOwnName ? [entry.name ?? ""] : keys;
  const members = names.map((name) => roster.inGroup(name)).find((each) => each.length > 0) ?? [];
  // Canvas gives one member's id, whereas Moodle's number is the group's own.
  if (entry.layout === "canvas" && found.length === 1) {
    return members.includes(found[0])
      ? roster
          .inGroup(String(found[0].group))
          .filter(({ group }) => group?.toLowerCase() === found[0].group?.toLowerCase())
      : [];
  }
  return new Set(members.map(({ group }) => group?.toLowerCase())).size === 1 ? members : [];
}

function isNamedFor(entry: Entry, { name }: Member): boolean {
  const words =
    name
      ?.split(/[\s,]+/)
      .map(canvasSpelling)
      .filter(Boolean) ?? [];
  return !entry.name || words.length === 0 || words.some((word) => canvasSpelling(entry.name ?? "").includes(word));
}

/** Two people in an export can have one id, if it was typed in by hand. They stay two. */
function settle(member: Member, rivals: Match[]): void {
  const named = rivals.filter(({ entry }) => member.name && letters(entry.name) === letters(member.name));
  for (const rival of rivals) {
    if (named.length === 1 && named[0] === rival) continue;
    rival.members = [];
    rival.doubt = `${rivals.length} people in the export have the id ${member.id}, so this work was given to nobody.`;
  }
}

/**
 * What an entry of a plain folder may be known by, beside its name. A clone is called `<assignment>-<username>` or
 * `<username>-<assignment>`, and people put their number into the name of a file.
 */
function keyReader(entries: Entry[]): (entry: Entry) => string[] {
  const stems = entries.flatMap(({ layout, keys }) => (layout === "folder" ? keys.slice(-1) : []));
  const sharedBy = (partsOf: (stem: string) => string[]): ((part: string) => boolean) => {
    const uses = groupBy(
      stems.flatMap((stem) => [...new Set(partsOf(stem))]),
      (part) => part,
    );
    return (part) => (uses.get(part)?.length ?? 0) > stems.length / 2;
  };
  const [isPrefix, isSuffix, isCommonNumber] = [prefixesOf, suffixesOf, numbersOf].map(sharedBy);
  return ({ layout, keys }) => {
    if (layout !== "folder") return keys;
    const stem = keys[keys.length - 1];
    const starts = [
      0,
      ...prefixesOf(stem)
        .filter(isPrefix)
        .map((prefix) => prefix.length),
    ];
    // What one entry alone ends in may be a part of its owner's id, as in "ana-reyes".
    const suffixes = stems.length > 1 ? suffixesOf(stem).filter(isSuffix) : [];
    const ends = [stem.length, ...suffixes.map((suffix) => stem.length - suffix.length).reverse()];
    const middles = ends.flatMap((end) => starts.map((start) => stem.slice(start, end))).filter(Boolean);
    const numbers = numbersOf(stem).filter((number) => stems.length === 1 || !isCommonNumber(number));
    return [...keys, ...middles, ...(numbers.length === 1 ? numbers : [])];
  };
}

function prefixesOf(stem: string): string[] {
  return [...stem.matchAll(GAP)].map((gap) => stem.slice(0, gap.index + gap[0].length));
}

function suffixesOf(stem: string): string[] {
  return [...stem.matchAll(GAP)].map((gap) => stem.slice(gap.index));
}

function numbersOf(stem: string): string[] {
  return stem.split(/[^\p{L}\p{N}]/u).filter((word) => /\d{4}/.test(word));
}
