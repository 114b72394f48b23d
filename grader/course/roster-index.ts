import { groupBy } from "../common/group-by.js";
import type { Layout } from "../intake/entry.js";
import { canvasSpelling } from "../intake/lms/canvas-names.js";
import type { Member, Roster } from "./sheets/member.js";

/** Ids are text: letter case does not count, and leading zeros do. */
export function fold(id: string): string {
  return id.normalize().toLowerCase();
}

/** Looks up the students of a roster by id, address, group or name. */
export class RosterIndex {
  private readonly byId: Map<string, Member[]>;
  private readonly byAlias: Map<string, Member[]>;
  private readonly byMailbox: Map<string, Member[]>;
  private readonly byGroup: Map<string, Member[]>;
  private readonly byLikeness: Map<string, Member[]>;

  constructor(readonly roster: Roster) {
    this.byId = this.index(({ id }) => [fold(id)]);
    this.byAlias = this.index(({ aliases }) => aliases.map(fold));
    this.byMailbox = this.index(({ id, aliases }) =>
      [id, ...aliases].flatMap((key) => /^.+(?=@)/.exec(fold(key)) ?? []),
    );
    this.byGroup = this.index(({ group }) => (group ? [groupKey(group)] : []));
    this.byLikeness = this.index(({ id, aliases, name = "" }) => [id, ...aliases, name].map(likeness));
  }

  /** The students with this id; several where it is ambiguous. One LMS's own numbers match nobody in another's export. */
  withId(key: string, layout: Layout = "folder"): Member[] {
    const { kind } = this.roster;
    const others = [this.byAlias, this.byMailbox];
    const isForeign = kind !== "plain" && layout !== "folder" && layout !== kind;
    const isOwnNumber = layout === "canvas" || layout === "moodle";
    const indexes = kind === layout ? [this.byId] : isForeign ? (isOwnNumber ? [] : others) : [this.byId, ...others];
    return indexes.map((index) => index.get(fold(key))).find(Boolean) ?? [];
  }

  inGroup(name: string): Member[] {
    const members = this.byGroup.get(groupKey(name)) ?? [];
    // "Team 1.1" and "Team 11" are spelt alike in a file's name.
    const exact = members.filter(({ group = "" }) => fold(group) === fold(name));
    return exact.length > 0 ? exact : members;
  }

  /** The students with this name, or with this id but for leading zeros. That is a hint, never enough for a grade. */
  alike(text: string): Member[] {
    return this.byLikeness.get(likeness(text)) ?? [];
  }

  private index(keysOf: (member: Member) => string[]): Map<string, Member[]> {
    const pairs = this.roster.members.flatMap((member) => [...new Set(keysOf(member))].map((key) => ({ key, member })));
    const groups = [...groupBy(pairs, ({ key }) => key)].filter(([key]) => key !== "");
    return new Map(groups.map(([key, each]) => [key, each.map(({ member }) => member)]));
  }
}

function groupKey(name: string): string {
  return canvasSpelling(name) || name;
}

function likeness(text: string): string {
  const words = fold(text).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return words.sort().join(" ").replace(/^0+/, "");
}
