// One real result for each thing that a report can have to say.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gradeClass, ROOT, tempFolder } from "../support/cli.js";
import { edited, MERGES_TWICE, REFERENCE, SKELETON, startingWith } from "../support/sources.js";

export const HOSTILE = `\u001b[2J\u001b]0;title\u0007\u0000\u009b31m\r\n::error::x ##[error]y </script><img src=x onerror=alert(1)>`;

export function example(name: string) {
  return readFileSync(join(ROOT, "fixtures", "examples", `${name}.ts`), "utf8");
}

const hostile = JSON.stringify(HOSTILE);

const SOURCES = {
  right: REFERENCE,
  unstarted: SKELETON,
  twice: startingWith("tilt", 'console.log("tilting", side);', MERGES_TWICE),
  several: edited("=== MAX_PIECE", "=== 1024", MERGES_TWICE),
  sides: example("tilt.wrong-on-some-sides.true-position"),
  crash: example("tilt.moves-onto-different-tile"),
  endless: example("tilt.never-ends"),
  sizes: example("tilt.fixed-size"),
  syntax: edited("freeRow--;", "freeRow-- );"),
  hostile: startingWith(
    "tilt",
    `const n: 1 = ${hostile}; console.log(${hostile}.repeat(1e3)); throw new Error(${hostile});`,
  ),
};

export async function gradeStates(names: (keyof typeof SOURCES | "essay")[], config?: object) {
  const files = names.map((name) => (name === "essay" ? ["essay.pdf", "%PDF"] : [`${name}/model.ts`, SOURCES[name]]));
  const args = config ? ["--config", join(tempFolder({ "c.json": JSON.stringify(config) }), "c.json")] : [];
  return gradeClass(tempFolder(Object.fromEntries(files)), args);
}

export const ALL_STATES = [...Object.keys(SOURCES), "essay"] as Parameters<typeof gradeStates>[0];

/** The result as it would be if the grader had failed on every task. */
export function asGraderError(result) {
  const ungraded = { status: "grader-error", score: null };
  const tasks = result.tasks.map((task) => ({
    ...task,
    ...ungraded,
    error: { message: "No JDK was found." },
    checks: task.checks.map((check) => ({ ...check, ...ungraded })),
  }));
  return { ...result, score: null, tasks };
}
