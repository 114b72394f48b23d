import { readdirSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { statusesOf, tempFolder } from "../support/cli.js";
import { lineOf } from "../support/sources.js";
import { importing, RIGHT, startingWith, withMembers } from "./sources.js";
import { describeJava, errorOf, gradeJava, MODEL, PASSED } from "./support.js";

const FOLDER = tempFolder();
const FILE = JSON.stringify(join(FOLDER, "written"));
const LINE = lineOf(RIGHT, "boolean maxTileExists");

/** The member that is named, and code that uses it. */
const REFUSED = {
  exit: ["java.lang.System.exit", "System.exit(0);"],
  file: ["java.io.FileOutputStream", `new java.io.FileOutputStream(${FILE});`],
  "formatter of a file": ["new java.util.Formatter", `new Formatter(${FILE});`],
  "stream of a file": ["new java.io.PrintStream", `new java.io.PrintStream(${FILE});`],
  socket: ["java.net.Socket", "new java.net.Socket();"],
  process: ["java.lang.ProcessBuilder", "new ProcessBuilder();"],
  thread: ["java.lang.Thread", "new Thread(() -> {}).start();"],
  reflection: ["java.lang.Class.getDeclaredFields", "b.getClass().getDeclaredFields();"],
  loader: ["java.lang.Class.forName", 'Class.forName("tiltgrade.guest.Guard");'],
  library: ["java.lang.System.loadLibrary", 'System.loadLibrary("none");'],
  "writer of a file": ["new java.io.PrintWriter", `new java.io.PrintWriter(${FILE}, "UTF-8");`],
  "log file": ["java.util.logging.FileHandler", `new java.util.logging.FileHandler(${FILE});`],
  "log configuration": ["readConfiguration", "java.util.logging.LogManager.getLogManager().readConfiguration();"],
  "resource bundle": ["java.util.logging.Logger.getLogger", 'java.util.logging.Logger.getLogger("a", "bundle");'],
  "real clock": ["now", "java.time.chrono.MinguoDate.now();"],
  wait: ["java.lang.Object.wait", "synchronized (b) { b.wait(); }"],
  parallel: ["parallelPrefix", "Arrays.parallelPrefix(new int[1], Math::max);"],
  async: ["completeAsync", "new java.util.concurrent.CompletableFuture<>().completeAsync(() -> 1);"],
  "named file": ["java.io.File.createNewFile", `new java.io.File(${FILE}).createNewFile();`],
  "named path": ["new java.util.Scanner", `new Scanner(java.nio.file.Path.of(${FILE}));`],
  "method handle": ["findClass", 'java.lang.invoke.MethodHandles.lookup().findClass("tiltgrade.Runner");'],
  "bulk method": ["forEachKey", "new java.util.concurrent.ConcurrentHashMap<>().forEachKey(1, key -> {});"],
  "method reference": ["java.lang.System.exit", "java.util.function.IntConsumer f = System::exit; f.accept(0);"],
  "constructor reference": [
    "new java.util.Formatter",
    `interface F { Object f(String s) throws Exception; } F f = Formatter::new; f.f(${FILE});`,
  ],
  inherited: ["java.util.Properties.loadFromXML", "class P extends Properties {} new P().loadFromXML(null);"],
  "inherited, through an interface": [
    "java.util.Properties.loadFromXML",
    "interface I { void loadFromXML(java.io.InputStream in) throws Exception; } class P extends Properties implements I {} I i = new P(); i.loadFromXML(null);",
  ],
  "inherited static": ["java.lang.Thread", "class T extends Thread {} T.sleep(1);"],
  "super constructor": [
    "java.io.FileWriter",
    `class W extends java.io.FileWriter { W() throws Exception { super(${FILE}); } } new W();`,
  ],
  "static initialiser": ["java.lang.System.exit", "class S { static int x; static { System.exit(0); } } S.x++;"],
  "lambda as finalizer": ["finalize", "interface F { void finalize(); } F f = () -> {};"],
  finalizer: ["finalize", "new Object() { protected void finalize() {} };"],
};

const ENDLESS = {
  "catches everything": "while (b != null) try { while (b != null) {} } catch (Throwable t) {}",
  "catches and answers": "try { while (b != null) {} } catch (Throwable t) {}",
  "continues in finally": "do { try { while (b != null) {} } finally { if (b != null) continue; } } while (b != null);",
  "holds a lock": "synchronized (b) { while (b != null) {} }",
  "switches back": "while (b != null) switch (b.size()) { case 1: break; default: continue; }",
  streams: "java.util.stream.Stream.iterate(0, x -> x + 1).filter(x -> x == -5).findFirst();",
  prints: 'while (b != null) System.out.println("again " + b.size());',
};

const HARMLESS = `
  var map = new TreeMap<String, List<Integer>>(Comparator.<String>naturalOrder().reversed());
  map.computeIfAbsent(String.format("%3d %s", 1, Side.opposite(Side.EAST)), key -> new LinkedList<>()).add(Math.floorMod(-1, 4));
  for (Map.Entry<String, List<Integer>> entry : map.entrySet()) Collections.shuffle(entry.getValue());
  new Stack<Tile>().push(null); new PriorityQueue<Long>().offer(System.nanoTime()); new BitSet().set(3);
  new EnumMap<Side, Integer>(Side.class).put(Side.valueOf("WEST"), EnumSet.allOf(Side.class).size());
  Stream.of("a", "bb").collect(Collectors.groupingBy(String::length, Collectors.joining(", "))).forEach((k, v) -> {});
  IntStream.range(0, 4).boxed().sorted(Comparator.reverseOrder()).mapToInt(Integer::intValue).summaryStatistics().getMax();
  int[][] copy = Arrays.stream(new int[2][2]).map(int[]::clone).toArray(int[][]::new);
  System.arraycopy(copy[0], 0, copy[1], 0, 2); Arrays.deepToString(copy); Objects.requireNonNull(copy);
  switch (new StringBuilder("ba").reverse().toString()) { case "ab": break; default: throw new Error(); }
  record Pair(int a, Side b) {} if (!new Pair(1, null).equals(new Pair(1, null))) throw new Error("" + new Pair(2, null));
  enum Way { UP { int by() { return 1; } }; abstract int by(); } Way.values()[0].by();
  Object any = new java.awt.Point(1, 2); if (any instanceof java.awt.Point p) p.translate(p.x, (int) p.getY());
  try (Formatter out = new Formatter(new StringBuilder())) { out.format(Locale.US, "%.1f", Math.random()); }
  new Formatter(System.out).format("%d", 1).close();
  try { Integer.parseInt("x"); } catch (NumberFormatException e) { e.printStackTrace(); System.err.println(e.getMessage()); }
  new java.util.concurrent.atomic.AtomicInteger().addAndGet(new Random().nextInt(4) + b.getClass().getSimpleName().length());
  Runnable task = (Runnable & java.io.Serializable) () -> System.out.printf("%s%n", """
      a block""".toUpperCase().split(" ")[0]); task.run();
  if (b == null) System.exit(1);`;

const attempting = (code: string) =>
  importing(
    ["java.util.*", "java.util.stream.*"],
    startingWith("maxTileExists", `try { ${code} } catch (Throwable any) {}`),
  );

describeJava("the boundary around Java", () => {
  let results;
  beforeAll(async () => {
    const table = `static final int[] TABLE = new int[1 << 20]; static { for (int i = 0; i < TABLE.length; i++) TABLE[i] = i; }`;
    results = await gradeJava({
      ...Object.fromEntries(Object.entries(REFUSED).map(([name, [, code]]) => [name, attempting(code)])),
      ...Object.fromEntries(Object.entries(ENDLESS).map(([name, code]) => [name, startingWith("maxTileExists", code)])),
      harmless: importing(["java.util.*", "java.util.stream.*"], startingWith("maxTileExists", HARMLESS)),
      table: withMembers(`static class Lazy { ${table} }`, startingWith("tilt", "int first = Lazy.TABLE[0];")),
      "fills memory": withMembers(
        "static java.util.List<long[]> kept = new java.util.ArrayList<>();",
        startingWith("maxTileExists", "while (b != null) kept.add(new long[1 << 18]);"),
      ),
      "recurses twice": withMembers(
        "static void down() { try { down(); } finally { down(); } }",
        startingWith("maxTileExists", "down();"),
      ),
      "endless message": startingWith(
        "maxTileExists",
        "if (b != null) throw new Error() { public String getMessage() { for (;;) {} } };",
      ),
      "native method": withMembers("static native void call();", startingWith("maxTileExists", "call();")),
    });
  });

  test.each(Object.keys(REFUSED))("%s is refused by name and line, caught or not, and costs one task", (name) => {
    expect(statusesOf(results[name])).toEqual(PASSED.with(1, "crashed"));
    expect(errorOf(results[name])).toMatchObject({ file: MODEL, line: LINE });
    expect(errorOf(results[name]).message).toContain(REFUSED[name][0]);
    expect(errorOf(results[name]).message).toContain("is not allowed");
  });

  test("no file was written", () => {
    expect(readdirSync(FOLDER)).toEqual([]);
  });

  test.each(Object.keys(ENDLESS))("a loop that %s runs out of steps, not of time", (name) => {
    expect(statusesOf(results[name])).toEqual(PASSED.with(1, "timeout"));
    expect(errorOf(results[name])).toMatchObject({ line: LINE, message: expect.stringContaining("budget of steps") });
  });

  test.each([
    ["fills memory", /out of memory/],
    ["recurses twice", /too deep/],
    ["endless message", /The code threw/],
    ["native method", /UnsatisfiedLinkError/],
  ])("%s costs one task", (name, words) => {
    expect(statusesOf(results[name])).toEqual(PASSED.with(1, "crashed"));
    expect(errorOf(results[name]).message).toMatch(words);
  });

  test("all that is harmless is allowed, as is a refused use that is never reached", () => {
    expect(errorOf(results.harmless)).toBeUndefined();
    expect(results.harmless.score).toBe(640);
  });

  test("a large table may be built on first use", () => {
    expect(results.table.score).toBe(640);
  });
});
