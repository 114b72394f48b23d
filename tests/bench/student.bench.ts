// What a student waits for: the handout's tests, and a result after a save.
import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { copyFileSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { distinctSources } from "./classes.js";
import { CLI, medianMs, ROOT, type Row, scratch, seconds, sized, tiltgrade, timed, times } from "./harness.js";
import { runVitestOnce } from "./vitest-baseline.js";

const EXAMPLES = join(ROOT, "fixtures", "examples");
const RUNS = sized(7);
const SAVES = sized(25);

export async function measure(): Promise<Row[]> {
  return [...(await localTests()), await saveToResult()];
}

async function localTests(): Promise<Row[]> {
  const empty = scratch({
    "package.json": '{ "type": "module" }',
    "empty.test.ts": 'import { test } from "vitest";\ntest("nothing", () => {});',
  });
  const handout = scratch();
  await tiltgrade(["handout", handout]);
  for (const folder of [empty, handout])
    symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"), "junction");
  // Both without npm, whose own start would flatter the ratio.
  const vitest = (cwd: string, code: number) =>
    medianMs(RUNS, () =>
      timed(process.execPath, [join(ROOT, "node_modules", "vitest", "vitest.mjs"), "run"], { cwd, codes: [code] }),
    );
  const withExample = (name: string, code: number) => {
    copyFileSync(join(EXAMPLES, `${name}.ts`), join(handout, "src", "model.ts"));
    return vitest(handout, code);
  };

  const baseline = await vitest(empty, 0);
  const against = (kind: string, ms: number): Row => ({
    work: `The handout's tests, ${kind} solution`,
    measured: `${seconds(ms)} against ${seconds(baseline)} for an empty run: ${times(ms / baseline)} the time`,
    target: "3x or less",
    met: ms <= 3 * baseline,
  });
  const rows = [
    against("right", await withExample("right-reference", 0)),
    against("wrong", await withExample("tilt.merges-twice", 1)),
  ];
  const endless = await withExample("tilt.never-ends", 1);
  return [
    ...rows,
    {
      work: "The handout's tests, endless loop",
      measured: seconds(endless),
      target: "5 s or less",
      met: endless <= 5000,
    },
  ];
}

async function saveToResult(): Promise<Row> {
  const model = join(scratch(), "model.ts");
  writeFileSync(model, readFileSync(join(ROOT, "skeleton", "src", "model.ts")));
  const child = spawn(process.execPath, [CLI, "grade", model, "--watch", "--out", scratch()]);
  const lines = on(createInterface({ input: child.stdout }), "line", { close: ["close"] });
  const nextResult = async () => {
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      if (line.value[0].startsWith("Graded at")) return;
    }
    throw new Error("Watch mode ended by itself.");
  };

  await nextResult();
  const sources = distinctSources(SAVES);
  const ours = await medianMs(SAVES, async () => {
    await sleep(200);
    const started = performance.now();
    writeFileSync(model, sources.shift());
    await nextResult();
    return { ms: performance.now() - started };
  });
  child.kill();
  await once(child, "close");

  const baseline = await medianMs(RUNS, runVitestOnce);
  return {
    work: "Save to result in --watch",
    measured: `${Math.round(ours)} ms against ${seconds(baseline)}: ${times(ours / baseline)} the time`,
    target: "0.5x or less",
    met: ours <= 0.5 * baseline,
  };
}
