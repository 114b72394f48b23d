package tiltgrade.check;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What a submission may use beside its own code. Nothing here reaches outside the thread or holds state for later. */
final class AllowList {

    /** Classes with all their members, by package. Some are in newer JDKs only. */
    private static final String WHOLE = """
    game2048: Board Tile Side Main DoesNotCompile
    java/lang: Object Appendable AutoCloseable Boolean Byte CharSequence Character Cloneable Comparable Double
      Enum Float Integer Iterable Long Math Number Record Runnable Short StrictMath String StringBuffer
      StringBuilder StackTraceElement Void
    java/math: BigDecimal BigInteger MathContext RoundingMode
    java/util: AbstractCollection AbstractList AbstractMap AbstractMap$SimpleEntry
      AbstractMap$SimpleImmutableEntry AbstractQueue AbstractSequentialList AbstractSet ArrayDeque ArrayList
      Arrays BitSet Collection Collections Comparator Deque Dictionary DoubleSummaryStatistics EnumMap EnumSet
      Enumeration Formatter HashMap HashSet Hashtable IdentityHashMap IntSummaryStatistics Iterator
      LinkedHashMap LinkedHashSet LinkedList List ListIterator LongSummaryStatistics Map Map$Entry NavigableMap
      NavigableSet Objects Observable Observer Optional OptionalDouble OptionalInt OptionalLong
      PrimitiveIterator PrimitiveIterator$OfDouble PrimitiveIterator$OfInt PrimitiveIterator$OfLong
      PriorityQueue Queue Random SequencedCollection SequencedMap SequencedSet Set SortedMap SortedSet
      Spliterator Spliterator$OfInt Spliterator$OfPrimitive Spliterators Stack StringJoiner StringTokenizer
      TreeMap TreeSet Vector
    java/util/concurrent: Callable ConcurrentLinkedDeque ConcurrentLinkedQueue ConcurrentMap CopyOnWriteArrayList
    java/util/concurrent/atomic: AtomicBoolean AtomicInteger AtomicIntegerArray AtomicLong AtomicReference
    java/util/regex: MatchResult Matcher Pattern
    java/util/stream: BaseStream Collector Collector$Characteristics Collectors DoubleStream
      DoubleStream$Builder IntStream IntStream$Builder LongStream LongStream$Builder Stream Stream$Builder
    java/awt: Point
    java/awt/geom: Point2D
    """;

    /** Classes of which only these members are allowed. They cannot be extended. */
    private static final String PARTLY = """
    java/io/PrintStream: append flush format print printf println write
    java/lang/Class: cast desiredAssertionStatus getEnumConstants getName getSimpleName isArray isInstance toString
    java/lang/IO: print println
    java/lang/System: arraycopy currentTimeMillis err identityHashCode lineSeparator nanoTime out
    java/util/Locale: CHINA CHINESE ENGLISH ROOT UK US
    java/util/concurrent/ConcurrentHashMap: <init> clear containsKey get getOrDefault isEmpty put remove size
    java/util/random/RandomGenerator: nextBoolean nextDouble nextFloat nextInt nextLong
    java/util/stream/StreamSupport: stream
    """;

    /** Members of whole classes that read the system's properties, block, or remember something for the next caller. */
    private static final Set<String> EXCEPT = Set.of(
        "java/lang/Object.wait",
        "java/lang/Object.finalize",
        "java/lang/Boolean.getBoolean",
        "java/lang/Integer.getInteger",
        "java/lang/Long.getLong",
        "java/lang/String.intern"
    );
    /** The other constructors of a Formatter open a file. */
    private static final List<String> FORMATTER_TARGETS = List.of(
        "()",
        "(Ljava/lang/Appendable;",
        "(Ljava/io/PrintStream;",
        "(Ljava/util/Locale;"
    );
    private static final Set<String> EXCEPTION_PACKAGES = Set.of(
        "java.lang",
        "java.util",
        "java.io",
        "java.util.regex"
    );

    private static final Map<String, List<String>> CLASSES = read(WHOLE);
    private static final Map<String, List<String>> MEMBERS = read(PARTLY);

    private AllowList() {}

    static boolean isWhole(Class<?> type) {
        String name = nameOf(type);
        int slash = name.lastIndexOf('/');
        return (
            CLASSES.getOrDefault(name.substring(0, Math.max(0, slash)), List.of()).contains(
                name.substring(slash + 1)
            ) ||
            type.getPackageName().equals("java.util.function") ||
            isException(type)
        );
    }

    /** An error of linking is kept for the JVM, which tells the runner of its own faults with them. */
    private static boolean isException(Class<?> type) {
        return (
            Throwable.class.isAssignableFrom(type) &&
            !LinkageError.class.isAssignableFrom(type) &&
            EXCEPTION_PACKAGES.contains(type.getPackageName())
        );
    }

    static boolean isListed(Class<?> type) {
        return isWhole(type) || MEMBERS.containsKey(nameOf(type));
    }

    /** For a member that this class itself declares. */
    static boolean allows(Class<?> type, String member, String descriptor) {
        String name = nameOf(type);
        if (MEMBERS.containsKey(name)) return MEMBERS.get(name).contains(member);
        if (name.equals("java/util/Formatter") && member.equals("<init>")) {
            return FORMATTER_TARGETS.stream().anyMatch(descriptor::startsWith);
        }
        return isWhole(type) && !member.startsWith("parallel") && !EXCEPT.contains(name + "." + member);
    }

    private static String nameOf(Class<?> type) {
        return type.getName().replace('.', '/');
    }

    private static Map<String, List<String>> read(String table) {
        Map<String, List<String>> rows = new HashMap<>();
        for (String row : table.replace("\n  ", " ").split("\n")) {
            int colon = row.indexOf(':');
            rows.put(row.substring(0, colon), List.of(row.substring(colon + 2).split(" ")));
        }
        return rows;
    }
}
