// Makes an exercise's README.md the course's own: its title, its deadline, its section and its points.
import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { fileProblem } from "../common/errors.js";
import type { CourseTotal } from "../contracts/result.js";
import { decodeText } from "../files/decode.js";
import { currentLocale, paragraph, say } from "../messages/index.js";
import { totalNotice } from "../report/total.js";
import type { Config } from "../suite/config.js";
import type { Suite } from "../suite/suite.js";
import { parseTime } from "../time/time.js";

export const ASSIGNMENT_PATH = "README.md";

const TITLE = /^# .*\n?/;
/** Where an assignment wants its table of points. Without these marks, the table goes at its end. */
const POINTS = /<!-- points -->[\s\S]*?<!-- \/points -->/;

export function courseAssignment(text: string, suite: Suite, course: CourseTotal, config: Config | undefined): string {
  const { title, deadline = config && lateDeadline(config) } = config?.value.handout ?? {};
  const table = pointsTable(suite, course);
  const whole = POINTS.test(text)
    ? text.replace(POINTS, () => table)
    : `${text.trimEnd()}\n\n## ${say("handout.points-heading")}\n\n${table}`;

  // The course's section comes after the opening paragraphs, and before the first section of the assignment.
  const body = whole.trimStart().replace(TITLE, "");
  const split = body.search(/^## |$(?![\s\S])/m);
  const parts = [
    title === undefined ? (TITLE.exec(whole.trimStart())?.[0] ?? `# ${suite.exercise.title}`) : `# ${title}`,
    deadline && say("handout.deadline", { deadline }),
    body.slice(0, split),
    config && readSection(config),
    body.slice(split),
  ];
  return `${parts.flatMap((part) => part?.trim() || []).join("\n\n")}\n`;
}

function pointsTable({ tasks, maxScore }: Suite, course: CourseTotal): string {
  const rows = tasks.map(({ id, checks }) => `| \`${id}\` | ${checks.reduce((sum, { points }) => sum + points, 0)} |`);
  const hidden = tasks.flatMap(({ checks }) => checks.filter((check) => check.hidden));
  const worth = hidden.reduce((sum, { points }) => sum + points, 0);
  const sentences = paragraph(
    say("handout.points", { points: maxScore }),
    hidden.length > 0 && say("handout.points-hidden", { points: worth, checks: hidden.length }),
    totalNotice({ maxScore, course }),
  );
  return [sentences, "", say("handout.points-columns"), "| --- | --: |", ...rows].join("\n");
}

/** The deadline of the late rules, on the course's own clock. */
function lateDeadline({ value: { late } }: Config): string | undefined {
  if (late?.deadline === undefined) return undefined;
  const { end } = parseTime(late.deadline, late.timeZone, late.dateOrder);
  return end.setZone(late.timeZone ?? end.zone).toFormat(say("locale.date-format"), { locale: currentLocale() });
}

function readSection({ path, value, errorAt }: Config): string | undefined {
  if (value.handout?.section === undefined) return undefined;
  const file = resolve(dirname(path), value.handout.section.replaceAll("\\", "/"));
  try {
    return decodeText(readFileSync(file));
  } catch (error) {
    const advice = "Give the path of a Markdown file, from the folder of this one.";
    throw errorAt(["handout", "section"], `Cannot read ${file}: ${fileProblem(error)}. ${advice}`);
  }
}
