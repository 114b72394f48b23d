import { delimiter, join } from "node:path";
import { CLASSES, installKit } from "../../grader/runners/java/install.js";
import { findJdk, type Jdk } from "../../grader/runners/java/jdk.js";
import { RIGHT_STYLES, startingWith, WRONG } from "../java/sources.js";
import { isMeantRight, requireRightMarks } from "./classes.js";
import {
  besideBaseline,
  inTurns,
  type Row,
  scratch,
  seconds,
  sized,
  tiltgrade,
  timed,
  timedBatch,
  times,
} from "./harness.js";

const TASKS = ["emptySpaceExists", "maxTileExists", "atLeastOneMoveExists", "tilt"];
/** The least that a test could do: no JUnit, and 75 tilts that nothing is compared with. */
const TRIVIAL_TEST = `package game2048;
class Trivial {
  public static void main(String[] args) {
    for (int count = 0; count < 75; count++) new Model(new int[4][4], 0, 0, false).tilt(Side.NORTH);
  }
}`;

let kit: Promise<{ jdk: Jdk; classes: string; ms: number }> | undefined;

/** The kit is compiled once on a machine. That is timed apart, and the baseline gets its Board ready-made too. */
function installedKit() {
  kit ??= (async () => {
    process.env.TILTGRADE_CACHE = scratch();
    // A figure without the outer wall would flatter.
    if (process.platform === "linux") process.env.TILTGRADE_REQUIRE_BUBBLEWRAP = "1";
    const jdk = findJdk();
    const started = performance.now();
    return { jdk, classes: join(await installKit(jdk), CLASSES), ms: performance.now() - started };
  })();
  return kit;
}

/** Names differ, and so does the first statement of every task, so that no cache of text or of classes could help. */
function distinctSource(index: number) {
  const kind = Object.values(isMeantRight(index) ? RIGHT_STYLES : WRONG);
  const source = kind[(index + Math.floor(index / 5)) % kind.length].replace(/\b(changed|side)\b/g, `$1${index}`);
  const own = `int student = ${index}; if (student < 0) throw new IllegalStateException();`;
  return TASKS.reduce((text, task) => startingWith(task, own, text), source);
}

async function compileAndRun(index: number) {
  const {
    jdk: { java, javac },
    classes,
  } = await installedKit();
  const cwd = scratch({ "Model.java": distinctSource(index), "Trivial.java": TRIVIAL_TEST });
  const compiled = await timed(javac, ["-cp", classes, "-d", ".", "Model.java", "Trivial.java"], { cwd });
  const ran = await timed(java, ["-cp", `.${delimiter}${classes}`, "game2048.Trivial"], { cwd, codes: [0, 1] });
  return { ms: compiled.ms + ran.ms };
}

export async function javaClass(count: number): Promise<Row> {
  const files = Array.from({ length: count }, (_, index) => [
    `student-${index}/proj0/game2048/Model.java`,
    distinctSource(index),
  ]);
  const folder = scratch(Object.fromEntries(files));
  // As the kit is, the command's own bytecode is made once on a machine.
  await installedKit();
  await timedBatch(scratch({ "first/Model.java": distinctSource(0) }));
  // A class takes so few seconds that a machine's drift decides much of one ratio.
  const rounds = [];
  while (rounds.length < sized(5, 3)) {
    const [{ rows, ms, peakMb }, msEach] = await besideBaseline(() => timedBatch(folder), compileAndRun);
    requireRightMarks(rows);
    rounds.push({ ms, peakMb, baseline: msEach * count, ratio: (msEach * count) / ms });
  }
  rounds.sort((a, b) => a.ratio - b.ratio);
  const { ms, baseline, ratio } = rounds[Math.floor((rounds.length - 1) / 2)];
  const peakMb = Math.max(...rounds.map((round) => round.peakMb));
  const range = `${times(rounds[0].ratio)} to ${times(rounds.at(-1).ratio)}`;
  return {
    work: `${count} Java submissions, two jobs, ${process.platform === "linux" ? "both walls" : "no bubblewrap"}`,
    measured: `${seconds(ms)} against ${seconds(baseline)}: ${times(ratio)} as fast (${range}), ${Math.round(peakMb)} MB`,
    target: "18x, within 1.5 GB",
    met: ratio >= 18 && peakMb < 1536,
  };
}

export async function javaCold(): Promise<Row> {
  const { ms: installMs } = await installedKit();
  const wrong = scratch({ "Model.java": WRONG["merges-twice"] });
  const grade = () => tiltgrade(["grade", wrong, "--out", scratch()]);
  const [ours, baseline] = await inTurns(sized(5, 3), grade, () => compileAndRun(0));
  return {
    work: "One wrong Java submission, cold",
    measured:
      `${seconds(ours)} against ${seconds(baseline)}: ${times(ours / baseline)} the time ` +
      `(and ${seconds(installMs)} once on a machine, to compile the kit)`,
    target: "2x or less",
    met: ours <= 2 * baseline,
  };
}
