import { delimiter, join } from "node:path";
import { CLASSES, installKit } from "../../grader/runners/java/install.js";
import { findJdk, type Jdk } from "../../grader/runners/java/jdk.js";
import { RIGHT_STYLES, WRONG, withMembers } from "../java/sources.js";
import {
  medianMs,
  msEachTwoAtATime,
  type Row,
  scratch,
  seconds,
  sized,
  tiltgrade,
  timed,
  timedBatch,
  times,
} from "./harness.js";

/** Every run of the baseline does nearly the same work, so it is timed on this many and multiplied. */
const BASELINE_RUNS = 30;
/** The least that a test could do: no JUnit, and 75 tilts that nothing is compared with. */
const TRIVIAL_TEST = `package game2048;
class Trivial {
  public static void main(String[] args) {
    for (int count = 0; count < 75; count++) new Model(new int[4][4], 0, 0, false).tilt(Side.NORTH);
  }
}`;

export async function measure(): Promise<Row[]> {
  let jdk: Jdk;
  try {
    jdk = findJdk();
  } catch {
    process.stderr.write("SKIPPED: the Java benchmark, which needs a JDK.\n");
    return [];
  }
  // The kit is compiled once on a machine. That is timed apart, and the baseline gets its Board ready-made too.
  process.env.TILTGRADE_CACHE = scratch();
  const started = performance.now();
  const classes = join(await installKit(jdk), CLASSES);
  const installMs = performance.now() - started;

  const sources = Array.from({ length: sized(200) }, (_, index) => distinctSource(index));
  const baseline = (index: number) => compileAndRun(jdk, classes, sources[index % sources.length]);
  await baseline(0);
  const msEach = await msEachTwoAtATime(sized(BASELINE_RUNS), baseline);
  return [await wholeClass(sources, msEach), await oneCold(await medianMs(5, () => baseline(0)), installMs)];
}

/** Of each five, three are right and two wrong. Names differ, so that no cache of text or of classes could help. */
function distinctSource(index: number) {
  const kind = Object.values(index % 5 < 3 ? RIGHT_STYLES : WRONG);
  const source = kind[(index + Math.floor(index / 5)) % kind.length].replace(/\b(changed|side)\b/g, `$1${index}`);
  return withMembers(`static final int STUDENT = ${index};`, source);
}

async function compileAndRun({ java, javac }: Jdk, classes: string, source: string) {
  const cwd = scratch({ "Model.java": source, "Trivial.java": TRIVIAL_TEST });
  const compiled = await timed(javac, ["-cp", classes, "-d", ".", "Model.java", "Trivial.java"], { cwd });
  const ran = await timed(java, ["-cp", `.${delimiter}${classes}`, "game2048.Trivial"], { cwd, codes: [0, 1] });
  return { ms: compiled.ms + ran.ms };
}

async function wholeClass(sources: string[], msEach: number): Promise<Row> {
  const files = sources.map((text, index) => [`student-${index}/proj0/game2048/Model.java`, text]);
  const { rows, ms, peakMb } = await timedBatch(scratch(Object.fromEntries(files)));
  const right = rows.filter(({ score }) => score === 640).length;
  const meant = sources.filter((_, index) => index % 5 < 3).length;
  if (right !== meant) throw new Error(`${right} submissions got full marks, but ${meant} are right.`);

  const baseline = msEach * rows.length;
  return {
    work: `${rows.length} Java submissions, two jobs`,
    measured: `${seconds(ms)} against ${seconds(baseline)}: ${times(baseline / ms)} as fast, ${Math.round(peakMb)} MB`,
    target: "15x, within 1.5 GB",
    met: baseline / ms >= 15 && peakMb < 1536,
  };
}

async function oneCold(baseline: number, installMs: number): Promise<Row> {
  const wrong = scratch({ "Model.java": WRONG["merges-twice"] });
  const ours = await medianMs(5, () => tiltgrade(["grade", wrong, "--out", scratch()]));
  return {
    work: "One wrong Java submission, cold",
    measured:
      `${seconds(ours)} against ${seconds(baseline)}: ${times(ours / baseline)} the time ` +
      `(and ${seconds(installMs)} once on a machine, to compile the kit)`,
    target: "2x or less",
    met: ours <= 2 * baseline,
  };
}
