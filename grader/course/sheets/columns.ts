// Finds a roster's columns by their headings, and remembers which were found, so that none is passed over in silence.

import { suggest } from "../../common/text.js";
import type { Attention } from "../../contracts/result.js";
import type { RosterColumn, Settings } from "../../suite/config.js";
import { cellAt, columnOf, headingKey, type Table, tidy } from "./table.js";

/** The usual headings, the likeliest first. Letter case, spaces and punctuation do not count. */
export const HEADINGS = {
  id: [
    ...["student id", "sid", "id", "identifier", "student number", "student no", "student #", "id number"],
    ...["sis user id", "user id", "canvas id", "uid", "org defined id", "matriculation number", "username"],
    ...["netid", "login", "login id", "sis login id", "github username", "github", "email", "email address"],
    ...["integration id", "brightspace id"],
  ],
  name: ["name", "full name", "student name", "student"],
  first: ["first name", "given name", "first", "forename"],
  last: ["last name", "surname", "family name", "last"],
  group: ["group", "group name", "team", "team name"],
  section: ["section", "sections", "section name", "lab section"],
  submitted: ["submitted", "submitted at", "submitted on", "submission time", "last modified (submission)"],
  due: ["due", "due date", "due at", "deadline"],
  slipDays: ["slip days", "slip days left", "slip days remaining", "slip day balance"],
  excused: ["excused"],
};

/** Columns that can have no bearing on a grade: staff's own notes, and GitHub Classroom's number for an account. */
const NO_BEARING = ["note", "notes", "comment", "comments", "remark", "remarks", "github id"];

export class Columns {
  /** The headings that the configuration names. */
  readonly named: Partial<Record<RosterColumn, string>>;
  private readonly ignored: Set<string>;
  private readonly rolesAsked = new Set<string>();
  private readonly accountedFor = new Set<number>();

  constructor(
    readonly table: Table,
    { ignore = [], ...named }: Settings["rosterColumns"] = {},
  ) {
    this.named = named;
    this.ignored = new Set(ignore.map(headingKey));
  }

  has(...headings: string[]): boolean {
    return columnOf(this.table.headings, headings) !== undefined;
  }

  /** The heading that the configuration gives for this role. Asking counts as using the setting. */
  setting(role: RosterColumn): string | undefined {
    this.rolesAsked.add(role);
    return this.named[role];
  }

  /** The column that the configuration names for this role, or else the one with a usual heading. */
  forRole(role: RosterColumn, usual: readonly string[]): number | undefined {
    const wanted = this.setting(role);
    if (wanted === undefined) return this.headed(usual);
    const { headings, headingLine, errorAt } = this.table;
    const column = this.use(columnOf(headings, [wanted]));
    if (column !== undefined) return column;
    const advice = suggest(wanted, headings.map(tidy));
    throw errorAt(headingLine, undefined, `There is no column "${wanted}", which "rosterColumns" names. ${advice}`);
  }

  /** The column with the first of these headings that the table has and the configuration does not ignore. */
  headed(usual: readonly string[]): number | undefined {
    const allowed = usual.filter((heading) => !this.ignored.has(headingKey(heading)));
    return this.use(columnOf(this.table.headings, allowed));
  }

  /** Notes a column that was found in another way, such as by its place. */
  use<T extends number | undefined>(column: T): T {
    if (column !== undefined) this.accountedFor.add(column);
    return column;
  }

  isUsed(column: number): boolean {
    return this.accountedFor.has(column);
  }

  /** Notes the columns that an LMS writes into every export, and of which staff need not be told. */
  expect(isOwn: (heading: string, column: number) => boolean): void {
    for (const [column, heading] of this.table.headings.entries())
      if (isOwn(tidy(heading).normalize("NFKC"), column)) this.use(column);
  }

  /** The columns that hold something and the settings that nothing has asked for. */
  unused(): Attention[] {
    const { path, headings, rows } = this.table;
    const quiet = new Set([...NO_BEARING.map(headingKey), ...this.ignored]);
    const left = headings.flatMap((heading, column) => {
      const isQuiet = this.isUsed(column) || quiet.has(headingKey(heading));
      if (isQuiet || rows.every((row) => cellAt(row, column) === "")) return [];
      return tidy(heading) ? `"${tidy(heading)}"` : `column ${column + 1}, which has no heading`;
    });
    const advice = 'Under "rosterColumns" in the configuration, say what a column holds, or list it under "ignore".';
    const columns = { kind: "unused-column", message: `Not read from ${path}: ${left.join(", ")}. ${advice}` };
    const settings = Object.keys(this.named)
      .filter((role) => !this.rolesAsked.has(role))
      .map((role) => ({
        kind: "unused-setting",
        message: `"${role}" under "rosterColumns" does not apply to a roster such as ${path}, and was not used.`,
      }));
    return left.length > 0 ? [columns, ...settings] : settings;
  }
}
