// The parts of the JDK that a right solution may use. One JVM grades them all, and each is graded twice.
import { beforeAll, expect, test } from "vitest";
import { statusesOf } from "../support/cli.js";
import { edited, importing, startingWith, WRONG, withMembers } from "./sources.js";
import { describeJava, errorOf, failuresOf, gradeJava, PASSED } from "./support.js";

const PACKAGES = `io lang.ref nio nio.charset security text time time.format util util.concurrent util.concurrent.atomic
  util.concurrent.locks util.function util.logging util.random util.stream util.zip`.split(/\s+/);

/** Code that prints with `say`, and what it must print. */
const USES = {
  collections: [
    `var weak = new WeakHashMap<String, Integer>(); weak.put(new String("a"), 1); System.gc();
     var map = new ConcurrentHashMap<Integer, LongAdder>(); map.computeIfAbsent(1, k -> new LongAdder()).add(2);
     var queue = new LinkedBlockingDeque<>(new ConcurrentSkipListSet<>(map.keySet())); queue.put(5);
     say(weak, map, queue.take(), new WeakReference<>("w").get(), new String("a").intern() == "a");`,
    "{a=1} {1=2} 1 w true",
  ],
  "one thread": [
    `Lock lock = new ReentrantReadWriteLock().writeLock(); lock.lock(); lock.unlock();
     ThreadLocal<Integer> local = ThreadLocal.withInitial(() -> 3); local.set(local.get() + 1);
     Supplier<Stream<Integer>> bound = List.of(1)::parallelStream; int[] values = {2, 1}; Arrays.parallelSort(values);
     say(local.get(), IntStream.range(0, 9).parallel().isParallel(), bound.get().isParallel(), values[0],
       CompletableFuture.completedFuture(1).thenApply(x -> x + 1).join(), Thread.currentThread().getName());`,
    "4 false false 1 2 main",
  ],
  pools: [
    `ExecutorService pool = Executors.newFixedThreadPool(4);
     say(pool.submit(() -> Thread.currentThread().getName()).get(),
       CompletableFuture.supplyAsync(() -> 1).thenApplyAsync(x -> x + Thread.currentThread().getName()).get());`,
    "main 1main",
  ],
  names: [
    `say(new File("a.txt").getName(), java.nio.file.Paths.get("b.txt"), java.lang.invoke.MethodHandles.lookup().lookupClass(),
       new Object() {}.getClass().getEnclosingMethod().getName(), new java.awt.Rectangle(2, 2).contains(1, 1),
       StackWalker.getInstance().walk(Stream::findFirst).get().getMethodName(), java.awt.Color.RED.getRed());`,
    "a.txt b.txt class game2048.Model use true use 255",
  ],
  "buffers and text": [
    `var text = new StringWriter(); new PrintWriter(text).printf("%02d", 7); var sum = new CRC32(); sum.update(0);
     say(text, ByteBuffer.allocateDirect(8).putInt(9).flip().asIntBuffer().get(), new Scanner("4 2").nextInt(),
       new DecimalFormat("#,###").format(2048), MessageFormat.format("<{0}>", "m"), new Scanner(System.in).hasNext(),
       Base64.getEncoder().encodeToString("a".getBytes(StandardCharsets.UTF_8)), sum.getValue(),
       MessageDigest.getInstance("SHA-256").digest().length);`,
    "07 9 4 2,048 <m> false YQ== 3523407757 32",
  ],
  time: [
    `Supplier<Instant> now = Instant::now; Supplier<Date> date = Date::new; Instant start = now.get();
     Thread.sleep(60_000); TimeUnit.HOURS.sleep(1);
     say(Duration.between(start, Clock.systemUTC().instant()).toMinutes(), Year.now(ZoneId.of("Asia/Tokyo")),
       LocalDateTime.now().format(DateTimeFormatter.ofPattern("MMM y")), new SimpleDateFormat("y").format(new Date()),
       date.get().getYear(), Calendar.getInstance().get(Calendar.YEAR), new GregorianCalendar().get(Calendar.YEAR));`,
    "61 2021 Jan 2021 2021 121 2021 2021",
  ],
  chance: [
    `Supplier<Random> dice = Random::new; ThreadLocalRandom local = ThreadLocalRandom.current(); class R extends Random {}
     say("dice", dice.get().nextLong(), local.nextInt(1, 999), new SecureRandom().nextLong(), UUID.randomUUID(),
       new SplittableRandom().nextLong(), RandomGenerator.getDefault().nextLong(), new R().nextLong());`,
    "dice ",
  ],
  machine: [
    `say(System.getProperty("mine"), System.getenv("LC_ALL"), Boolean.getBoolean("debug"), Integer.getInteger("n", 4),
       System.getProperty("user.home"), Runtime.getRuntime().availableProcessors());
     System.setProperty("mine", "12"); say(Long.getLong("mine"));`,
    "null null false 4 / 1\n12",
  ],
  logging: [
    `Logger log = Logger.getLogger("a.b"); log.fine("unseen"); log.log(Level.WARNING, "tile {0}", 2);
     Handler own = new ConsoleHandler(); own.setLevel(Level.parse("FINE")); log.addHandler(own); log.setLevel(Level.ALL);
     log.fine(() -> "once"); System.getLogger("c").log(System.Logger.Level.ERROR, "bad"); Logger.getGlobal().info("end");
     say(new LogRecord(Level.INFO, "").getMillis());`,
    "WARNING: tile 2\nFINE: once\nSEVERE: bad\nINFO: end\n16094592",
  ],
  lambda: ['Runnable r = () -> {}; System.out.printf("%s ", r); say(r);', "Model$$Lambda@1 game2048.Model$$Lambda@1"],
};

const using = (code: string, source?: string) =>
  importing(
    PACKAGES.map((name) => `java.${name}.*`),
    withMembers(
      `static boolean done;
       static void say(Object... all) { System.out.println(Stream.of(all).map(String::valueOf).collect(Collectors.joining(" "))); }
       static void use() { if (done) return; done = true; try { ${code} } catch (Exception e) { throw new Error(e); } }`,
      startingWith("tilt", "use();", source),
    ),
  ).replace("import java.io.*;", "import java.io.*; import java.util.Formatter;");

describeJava("the JDK as a submission sees it", () => {
  let results;
  beforeAll(async () => {
    const students = Object.entries(USES).flatMap(([name, [code]]) =>
      ["", " again"].map((ending) => [name + ending, using(code, WRONG["wrong-score"])]),
    );
    results = await gradeJava(
      {
        ...Object.fromEntries(students),
        "all of it": using(
          Object.values(USES)
            .map(([code]) => `{ ${code} }`)
            .join(""),
        ),
        "summer 2023": edited("new Board(values, score)", "new Board(values)"),
        waits: importing(
          ["java.util.concurrent.*"],
          startingWith("maxTileExists", "new CompletableFuture<>().join();"),
        ),
      },
      ["--jobs", "1"],
    );
  });

  test.each(Object.keys(USES))("%s works, and prints the same each time", (name) => {
    expect(errorOf(results[name])).toBeUndefined();
    const [first, second] = [name, `${name} again`].map((id) => failuresOf(results[id])[0].output);
    expect(first).toContain(USES[name][1]);
    expect(second).toBe(first);
  });

  test.each(["all of it", "summer 2023"])("%s gets full marks", (name) => {
    expect(results[name].score).toBe(640);
  });

  test("code that waits for ever costs one task, and is shown where", () => {
    expect(statusesOf(results.waits)).toEqual(PASSED.with(1, "timeout"));
    expect(errorOf(results.waits)).toMatchObject({
      message: expect.stringContaining("waiting"),
      line: expect.any(Number),
    });
  });
});
