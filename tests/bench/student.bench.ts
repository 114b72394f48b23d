// What a student waits for: the handout's tests, and a result after a save.
import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { distinctSources } from "./classes.js";
import { CLI, inTurns, medianMs, ROOT, type Row, scratch, seconds, sized, tiltgrade, timed, times } from "./harness.js";
import { runVitestOnce } from "./vitest-baseline.js";

const EXAMPLES = join(ROOT, "fixtures", "examples");
const SKELETON = readFileSync(join(ROOT, "skeleton", "src", "model.ts"), "utf8");
const RUNS = sized(7, 3);
/** Enough for every example to come once. A save takes from 60 to 300 ms, so the median of a few jumps about. */
const SAVES = sized(100, 50);

export async function localTests(): Promise<Row[]> {
  const empty = scratch({
    "package.json": '{ "type": "module" }',
    "empty.test.ts": 'import { test } from "vitest";\ntest("nothing", () => {});',
  });
  const handout = scratch();
  await tiltgrade(["handout", handout]);
  for (const folder of [empty, handout])
    symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"), "junction");
  const withModel = (text: string, code: number) => {
    writeFileSync(join(handout, "src", "model.ts"), text);
    return vitest(handout, code);
  };

  const rows: Row[] = [];
  for (const [kind, name, code] of [
    ["right", "right-reference", 0],
    ["wrong", "tilt.merges-twice", 1],
  ] as const) {
    const text = readFileSync(join(EXAMPLES, `${name}.ts`), "utf8");
    const [ms, baseline] = await inTurns(
      RUNS,
      () => withModel(text, code),
      () => vitest(empty, 0),
    );
    rows.push({
      work: `The handout's tests, ${kind} solution`,
      measured: `${seconds(ms)} against ${seconds(baseline)} for an empty run: ${times(ms / baseline)} the time`,
      target: "3x or less",
      met: ms <= 3 * baseline,
    });
  }
  const looping = (loop: string) =>
    medianMs(sized(3, 2), () => withModel(SKELETON.replace(/throw new Error.*/g, loop), 1));
  const endless = await looping("for (;;) console.log(1);");
  // Its memory never repeats, so it is stopped only when its steps run out.
  const counting = await looping("for (let count = 0; ; count++);");
  const work = "The handout's tests, four endless tasks";
  return [
    ...rows,
    { work, measured: seconds(endless), target: "5 s or less", met: endless <= 5000 },
    { work: `${work} that keep counting`, measured: seconds(counting), target: "none", met: true },
  ];
}

/** Without npm, whose own start would flatter the ratio. */
function vitest(cwd: string, code: number) {
  return timed(process.execPath, [join(ROOT, "node_modules", "vitest", "vitest.mjs"), "run"], { cwd, codes: [code] });
}

export async function saveToResult(): Promise<Row> {
  const model = join(scratch(), "model.ts");
  writeFileSync(model, SKELETON);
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
  const all: number[] = [];
  const save = async () => {
    const started = performance.now();
    writeFileSync(model, sources.shift());
    await nextResult();
    all.push(performance.now() - started);
    return { ms: all[all.length - 1] };
  };
  const [ours, baseline] = await inTurns(SAVES, save, runVitestOnce);
  child.kill();
  await once(child, "close");

  const slow = all.sort((a, b) => a - b)[Math.floor(0.9 * all.length)];
  return {
    work: "Save to result in --watch",
    measured:
      `${Math.round(ours)} ms against ${seconds(baseline)}: ${times(ours / baseline)} the time; ` +
      `one in ten takes ${Math.round(slow)} ms or more`,
    target: "0.2x or less",
    met: ours <= 0.2 * baseline,
  };
}
