// Workflow commands, as the runner of GitHub Actions reads them from standard output.
import { inert } from "./lines.js";

/** The runner cuts a longer message. */
const MAX_MESSAGE = 4096;
const MAX_TITLE = 255;

export interface Annotation {
  level: "error" | "warning" | "notice";
  title: string;
  lines: string[];
  file?: string;
  line?: number;
}

/** One line. The runner writes the decoded message to the log, so the lines within it are made harmless too. */
export function annotate({ level, title, lines, file, line }: Annotation): string {
  const properties = [
    ...(file ? [`file=${escapeProperty(file)}`] : []),
    ...(file && line ? [`line=${line}`] : []),
    `title=${cut(escapeProperty(title), MAX_TITLE)}`,
  ];
  return `::${level} ${properties.join(",")}::${cut(lines.map(escapeLine).join("%0A"), MAX_MESSAGE)}\n`;
}

function escapeLine(text: string): string {
  return inert(text).replaceAll("%", "%25");
}

function escapeProperty(text: string): string {
  return escapeLine(text).replaceAll(":", "%3A").replaceAll(",", "%2C");
}

/** Never in the middle of an escape or of a character. */
function cut(escaped: string, limit: number): string {
  return escaped.length <= limit ? escaped : `${escaped.slice(0, limit - 1).replace(/(%.?|[\ud800-\udbff])$/, "")}…`;
}
