import { plainLine } from "../../common/text.js";
import type { ResultRow, StudentRow } from "../../contracts/result.js";
import { MAX_NAME } from "./problem.js";

interface Names {
  name: string;
  /** Only where it is not the name. */
  id?: string;
}

interface StudentView extends Names {
  /** The other ids and addresses by which a search finds the student, a line each. */
  aliases: string;
  /** To the report, where there is one. */
  link?: string;
}

export function namesOf({ id, name }: { id: string; name?: string }): Names {
  const shownId = plainLine(id, MAX_NAME);
  return name && name !== id ? { name: plainLine(name, MAX_NAME), id: shownId } : { name: shownId };
}

/** For `templates/student.hbs`. */
export function studentView({
  id,
  name,
  rosterId,
  aliases = [],
  result,
}: StudentRow & Partial<ResultRow>): StudentView {
  const others = new Set([rosterId ?? id, ...aliases].filter((alias) => alias !== id));
  return {
    ...namesOf({ id, name }),
    aliases: [...others].map((alias) => plainLine(alias, MAX_NAME)).join("\n"),
    link: result && linkTo(result.replace(/result\.json$/, "report.html")),
  };
}

/** Looks a student up by id. One who is in none of the rows is shown by that id alone. */
export function studentsById(rows: StudentRow[]): (id: string) => StudentView {
  const byId = new Map(rows.map((row) => [row.id, row]));
  return (id) => studentView(byId.get(id) ?? { id });
}

/** A relative path as a link. With its colons encoded, it cannot be taken for an address of another kind. */
export function linkTo(path: string): string {
  return path.toWellFormed().split("/").map(encodeURIComponent).join("/");
}
