import { appendFileSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileProblem, GraderError } from "../common/errors.js";
import { writeAtomically } from "../files/write.js";
import { renderAs } from "../report/formats.js";
import { annotate } from "../report/github-commands.js";
import { type Comparison, renderSummary } from "../report/github-summary.js";
import { renderHtml } from "../report/html.js";
import { renderJson } from "../report/json.js";
import { forReader } from "../report/translate.js";

/** Annotations, summary, outputs and the report. `folder` is where in the repository the result's paths start. */
export function publish(comparison: Comparison, folder: string, locale?: string): void {
  const { head, base, objections } = comparison;
  process.stdout.write(renderAs("github", head, { folder, locale }));
  if (objections.length > 0) printError(objections);

  // Not in the workspace, where a pull request could have put a link.
  const out = mkdtempSync(join(process.env.RUNNER_TEMP || tmpdir(), "tiltgrade-"));
  const [report, result] = [join(out, "report.html"), join(out, "result.json")];
  writeAtomically(report, renderHtml(head, { locale }));
  writeAtomically(result, renderJson(head));

  const outputs = { score: head.score, "max-score": head.maxScore, "base-score": base?.score, report, result };
  const lines = Object.entries(outputs).map(([name, value]) => `${name}=${value ?? ""}\n`);
  appendTo("GITHUB_OUTPUT", lines.join(""));
  appendTo(
    "GITHUB_STEP_SUMMARY",
    forReader(head, { locale }, (shown) => renderSummary({ ...comparison, head: shown })),
  );
}

export function printError(lines: string[]): void {
  process.stdout.write(annotate({ level: "error", title: "tiltgrade", lines }));
}

export function printNotice(lines: string[]): void {
  process.stdout.write(annotate({ level: "warning", title: "tiltgrade", lines }));
}

/** Runners other than GitHub's own may lack one of these files. */
function appendTo(variable: string, text: string): void {
  const path = process.env[variable];
  try {
    if (path) appendFileSync(path, text);
  } catch (error) {
    throw new GraderError(`Cannot write to ${variable}, ${path}: ${fileProblem(error)}.`);
  }
}
