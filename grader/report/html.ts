import type { Picture } from "../../skeleton/checks/draw.js";
import { type CheckResult, type Result, type ResultRow, visibleFailure } from "../common/result.js";
import { plainLine } from "../common/text.js";
import { fillTemplate } from "./templates.js";
import { describeFailure, hiddenNotice, picturesOf, placeOf, points, statusWords } from "./wording.js";

export function renderHtml(result: Result): string {
  return fillTemplate("report", {
    ...result,
    id: plainLine(result.id),
    points: points(result),
    hiddenNotice: hiddenNotice(result),
    tasks: result.tasks.map((task) => ({
      ...task,
      points: points(task),
      words: statusWords(task.status),
      checks: task.checks.map((check) => checkView(task.id, check)),
    })),
    warnings: result.warnings.map((warning) => ({ ...warning, place: placeOf(warning) })),
  });
}

export function renderIndex(rows: ResultRow[]): string {
  const link = (path: string): string =>
    path
      .replace(/result\.json$/, "report.html")
      .split("/")
      .map(encodeURIComponent)
      .join("/");
  return fillTemplate("index", {
    rows: rows.map((row) => ({ id: plainLine(row.id), points: points(row), link: link(row.result) })),
  });
}

function checkView(task: string, check: CheckResult): object {
  const failure = check.sameAs ? undefined : visibleFailure(check);
  return {
    title: check.title,
    points: points(check),
    words: statusWords(check.status),
    failure: failure && {
      ...failure,
      sentences: describeFailure(task, failure),
      boards: picturesOf(failure).map(boardView),
    },
  };
}

function boardView({ title, rows, unlike }: Picture): object {
  return {
    title,
    rows: rows.map((values, row) =>
      values.map((value, col) => ({ value, differs: unlike && unlike[row]?.[col] !== value })),
    ),
  };
}
