// All that the server answers, once a request has been let in.
import { readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { packagePath } from "../common/package.js";
import type { Conclusion } from "../course/publish.js";
import { reviewKeyOf } from "../course/reviews/match.js";
import { validatorOf } from "../files/schema.js";
import type { Change, Outcome } from "./api.js";
import { classView, resultFilesOf } from "./class-view.js";
import type { LiveClass } from "./live-class.js";
import { save } from "./save.js";
import { type Reply, type Request, refusal } from "./server.js";
import { reportOf, sourcesOf, studentView } from "./student-view.js";

/** An answer waits this long for the new score, so that the page can mostly show it at once. */
const SCORE_WAIT_MS = 1000;
const STATUS_OF: Record<Outcome["kind"], number> = { saved: 200, conflict: 409, refused: 422, failed: 503 };
const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".csv": "text/csv; charset=utf-8",
  ".json": "application/json",
  ".zip": "application/zip",
};
const RESULTS = "results/";
const NOT_FOUND = refusal(404, "There is nothing of this name.");

export function routesOf(live: LiveClass): (request: Request) => Promise<Reply> {
  const built = (name: string): string => readFileSync(packagePath("dist", "review", name), "utf8");
  const assets = new Map([
    ["", { type: TYPES[".html"], body: built("index.html") }],
    ["page.js", { type: TYPES[".js"], body: built("page.js") }],
    ["page.css", { type: TYPES[".css"], body: built("page.css") }],
  ]);
  const classViews = new WeakMap<Conclusion, Reply>();
  const saving = pLimit(1);

  return async ({ path, query, body }) => {
    if (body !== undefined) {
      if (path !== "change") return NOT_FOUND;
      if (!validatorOf<Change>("review-change")(body)) return refusal(400, "This is not a change that the page makes.");
      const outcome = await saving(() => save(body, live));
      if (outcome.kind !== "failed") await Promise.race([live.refresh(), sleep(SCORE_WAIT_MS, null, { ref: false })]);
      return { ...json(outcome), status: STATUS_OF[outcome.kind] };
    }
    const { conclusion } = live;
    if (path === "status") return json(live.status);
    if (path === "class") {
      if (!classViews.has(conclusion)) classViews.set(conclusion, json(classView(live)));
      return classViews.get(conclusion) as Reply;
    }
    if (path === "student" || path === "sources") {
      const { students, absent } = conclusion.plan;
      const student = [...students, ...absent].find((each) => reviewKeyOf(each) === query.get("key"));
      if (student === undefined) return NOT_FOUND;
      return json(await (path === "student" ? studentView(student, live) : sourcesOf(student)));
    }
    return path.startsWith(RESULTS) ? resultFile(path.slice(RESULTS.length), live) : (assets.get(path) ?? NOT_FOUND);
  };
}

/** One of the files that the batch wrote, with every saved change in it. A page gets no share in the server's origin. */
async function resultFile(name: string, live: LiveClass): Promise<Reply> {
  const { conclusion } = live;
  if (![...resultFilesOf(conclusion), ...conclusion.results.submissions.map(reportOf)].includes(name)) return NOT_FOUND;
  const problem = await live.flush();
  if (problem !== undefined) return refusal(503, `This file is not up to date. ${problem}`);
  const headers: Reply["headers"] =
    extname(name) === ".html"
      ? { "Content-Security-Policy": "sandbox allow-scripts; frame-ancestors 'none'" }
      : { "Content-Disposition": `attachment; filename="${name}"` };
  return { type: TYPES[extname(name)], body: readFileSync(join(live.options.out, name)), headers };
}

function json(value: unknown): Reply {
  return { type: TYPES[".json"], body: JSON.stringify(value) };
}
