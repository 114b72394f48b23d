import type { ResultRow } from "../../common/result.js";
import { plainLine } from "../../common/text.js";
import { MAX_NAME } from "./problem.js";

interface Names {
  name: string;
  /** Only where it is not the name. */
  id?: string;
}

export function namesOf({ id, name }: { id: string; name?: string }): Names {
  const shownId = plainLine(id, MAX_NAME);
  return name && name !== id ? { name: plainLine(name, MAX_NAME), id: shownId } : { name: shownId };
}

/** For `templates/student.hbs`: a name that links to its report. */
export function studentView(row: ResultRow): Names & { link: string } {
  return { ...namesOf(row), link: linkTo(row.result.replace(/result\.json$/, "report.html")) };
}

/** A relative path as a link. With its colons encoded, it cannot be taken for an address of another kind. */
export function linkTo(path: string): string {
  return path.toWellFormed().split("/").map(encodeURIComponent).join("/");
}
