package tiltgrade.check;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What a submission may use beside its own code: the parts of the JDK that reach no file, network, process, other thread
 * or private member. A member that has one of the {@link Substitutes} is never asked about here.
 */
final class AllowList {

    /** Classes with their members and nested classes, by package. A star is the whole package. Some are in newer JDKs only. */
    private static final String WHOLE = """
    java/awt: Color Dimension Point Rectangle
    java/awt/geom: Dimension2D Point2D Rectangle2D RectangularShape
    java/beans: PropertyChangeEvent PropertyChangeListener PropertyChangeSupport
    java/io: BufferedInputStream BufferedOutputStream BufferedReader BufferedWriter ByteArrayInputStream
      ByteArrayOutputStream CharArrayReader CharArrayWriter Closeable DataInput DataInputStream DataOutput
      DataOutputStream FilterInputStream FilterOutputStream FilterReader FilterWriter Flushable InputStream
      InputStreamReader LineNumberReader OutputStream OutputStreamWriter PrintStream PrintWriter PushbackInputStream
      PushbackReader Reader SequenceInputStream Serializable StreamTokenizer StringReader StringWriter Writer
    java/lang: Object Appendable AutoCloseable Boolean Byte CharSequence Character Cloneable Comparable Double
      Enum Float Integer Iterable Long Math Number Readable Record Runnable Short StrictMath String StringBuffer
      StringBuilder StackTraceElement System$Logger ThreadLocal Void
    java/lang/ref: Reference SoftReference WeakReference
    java/lang/reflect: Array
    java/math: *
    java/nio: Buffer ByteBuffer ByteOrder CharBuffer DoubleBuffer FloatBuffer IntBuffer LongBuffer ShortBuffer
    java/nio/charset: *
    java/text: *
    java/time: *
    java/time/chrono: *
    java/time/format: *
    java/time/temporal: *
    java/time/zone: ZoneOffsetTransition ZoneOffsetTransitionRule ZoneRules
    java/util: AbstractCollection AbstractList AbstractMap AbstractQueue AbstractSequentialList AbstractSet ArrayDeque
      ArrayList Arrays Base64 BitSet Calendar Collection Collections Comparator Currency Date Deque Dictionary
      DoubleSummaryStatistics EnumMap EnumSet Enumeration EventListener EventObject Formattable FormattableFlags
      Formatter GregorianCalendar HashMap HashSet Hashtable HexFormat IdentityHashMap IntSummaryStatistics Iterator
      LinkedHashMap LinkedHashSet LinkedList List ListIterator Locale LongSummaryStatistics Map NavigableMap
      NavigableSet Objects Observable Observer Optional OptionalDouble OptionalInt OptionalLong PrimitiveIterator
      PriorityQueue Properties Queue Random RandomAccess Scanner SequencedCollection SequencedMap SequencedSet Set
      SortedMap SortedSet Spliterator Spliterators SplittableRandom Stack StringJoiner StringTokenizer TreeMap TreeSet
      UUID Vector WeakHashMap
    java/util/concurrent: ArrayBlockingQueue BlockingDeque BlockingQueue Callable CompletableFuture CompletionStage
      ConcurrentHashMap ConcurrentLinkedDeque ConcurrentLinkedQueue ConcurrentMap ConcurrentNavigableMap
      ConcurrentSkipListMap ConcurrentSkipListSet CopyOnWriteArrayList CopyOnWriteArraySet CountDownLatch Executor
      ExecutorService Future FutureTask LinkedBlockingDeque LinkedBlockingQueue LinkedTransferQueue PriorityBlockingQueue
      RunnableFuture Semaphore ThreadLocalRandom TimeUnit TransferQueue
    java/util/concurrent/atomic: AtomicBoolean AtomicInteger AtomicIntegerArray AtomicLong AtomicLongArray
      AtomicMarkableReference AtomicReference AtomicReferenceArray AtomicStampedReference DoubleAccumulator DoubleAdder
      LongAccumulator LongAdder
    java/util/concurrent/locks: Condition Lock ReadWriteLock ReentrantLock ReentrantReadWriteLock StampedLock
    java/util/function: *
    java/util/logging: ConsoleHandler ErrorManager Filter Formatter Handler Level LogRecord Logger MemoryHandler
      SimpleFormatter StreamHandler
    java/util/random: RandomGenerator
    java/util/regex: *
    java/util/stream: *
    java/util/zip: Adler32 CRC32 CRC32C Checksum
    tiltgrade/guest: DoesNotCompile
    """;

    /** Classes of which only these members are allowed, beside those with substitutes. They cannot be extended. */
    private static final String PARTLY = """
    java/io/File: <init> getName getPath pathSeparator pathSeparatorChar separator separatorChar toString
    java/lang/Class: arrayType asSubclass cast componentType desiredAssertionStatus getCanonicalName getComponentType
      getEnclosingClass getEnclosingMethod getEnumConstants getName getPackageName getSimpleName getSuperclass
      getTypeName isArray isAssignableFrom isEnum isInstance isInterface isPrimitive isRecord toString
    java/lang/IO: print println
    java/lang/Runtime: availableProcessors getRuntime maxMemory
    java/lang/StackWalker: forEach getInstance walk
    java/lang/StackWalker$StackFrame: getClassName getFileName getLineNumber getMethodName toStackTraceElement
    java/lang/System: arraycopy err identityHashCode in lineSeparator out setErr setIn setOut
    java/lang/Thread: currentThread getId getName getStackTrace holdsLock interrupt interrupted isInterrupted
      onSpinWait threadId yield
    java/lang/invoke/MethodHandles: lookup
    java/lang/invoke/MethodHandles$Lookup: lookupClass
    java/lang/reflect/Method: getName
    java/nio/file/Path: getFileName of resolve toString
    java/nio/file/Paths: get
    java/security/MessageDigest: digest getAlgorithm getDigestLength getInstance isEqual reset update
    java/security/SecureRandom: <init> nextBytes setSeed
    java/util/TimeZone: getAvailableIDs getDefault getDisplayName getID getOffset getRawOffset getTimeZone setDefault
      toZoneId
    java/util/concurrent/Executors: callable
    java/util/logging/LogManager: getLogManager getProperty reset
    java/util/stream/StreamSupport: <none>
    """;

    /** Members of whole classes that are refused, by how they begin. */
    private static final List<String> EXCEPT = List.of(
        // They open a file of that name, or load a class or a document that a name points to.
        "java/io/PrintStream.<init>(Ljava/lang/String;",
        "java/io/PrintWriter.<init>(Ljava/lang/String;",
        "java/util/Formatter.<init>(Ljava/lang/String;",
        "java/util/Properties.loadFromXML(",
        "java/util/logging/Level.<init>(Ljava/lang/String;ILjava/lang/String;",
        "java/util/logging/Logger.<init>(",
        "java/util/logging/Logger.getAnonymousLogger(",
        "java/util/logging/Logger.getLogger(",
        "java/util/logging/Logger.logrb(",
        // They involve another thread.
        "java/lang/Object.finalize(",
        "java/lang/Object.wait(",
        "java/util/concurrent/CompletableFuture.completeOnTimeout(",
        "java/util/concurrent/CompletableFuture.defaultExecutor(",
        "java/util/concurrent/CompletableFuture.delayedExecutor(",
        "java/util/concurrent/CompletableFuture.orTimeout(",
        "java/util/stream/Gatherers.mapConcurrent(",
        // They read the real clock, and have no substitute.
        "java/util/GregorianCalendar.<init>(Ljava/util/",
        "java/util/random/RandomGenerator$"
    );
    private static final Set<String> CLOCK_READERS = Set.of("now", "dateNow");
    /** A file may be named, since a name reaches nothing. Nothing may be done with it. */
    private static final List<String> OUTSIDE_TYPES = List.of("Ljava/io/File", "Ljava/net/", "Ljava/nio/file/");

    private static final Map<String, List<String>> CLASSES = read(WHOLE);
    private static final Map<String, List<String>> MEMBERS = read(PARTLY);
    /** The answers so far, since nearly every instruction asks about one of a few classes. */
    private static final Map<String, Boolean> IS_WHOLE = new HashMap<>();

    private AllowList() {}

    static boolean isWhole(Class<?> type) {
        return IS_WHOLE.computeIfAbsent(type.getName(), name -> isListedWhole(type));
    }

    private static boolean isListedWhole(Class<?> type) {
        String name = nameOf(type);
        if (MEMBERS.containsKey(name)) return false;
        int slash = name.lastIndexOf('/');
        List<String> listed = CLASSES.getOrDefault(name.substring(0, Math.max(0, slash)), List.of());
        String own = name.substring(slash + 1);
        int dollar = own.lastIndexOf('$');
        boolean isInListed = dollar > 0 && listed.contains(own.substring(0, dollar));
        return listed.contains("*") || listed.contains(own) || isInListed || isException(type);
    }

    /** An error of linking is kept for the JVM, which tells the runner of its own faults with them. */
    private static boolean isException(Class<?> type) {
        return (
            Throwable.class.isAssignableFrom(type) &&
            !LinkageError.class.isAssignableFrom(type) &&
            type.getModule() == Object.class.getModule() &&
            type.getName().startsWith("java.")
        );
    }

    static boolean isListed(Class<?> type) {
        return isWhole(type) || MEMBERS.containsKey(nameOf(type));
    }

    /** For a member that this class itself declares. */
    static boolean allows(Class<?> type, String member, String descriptor) {
        String name = nameOf(type);
        if (MEMBERS.containsKey(name)) return MEMBERS.get(name).contains(member);
        String fullName = name + "." + member + descriptor;
        for (String start : EXCEPT) {
            if (fullName.startsWith(start)) return false;
        }
        for (String outside : OUTSIDE_TYPES) {
            if (descriptor.contains(outside)) return false;
        }
        boolean readsClock = CLOCK_READERS.contains(member) && !descriptor.startsWith("(Ljava/time/Clock;");
        return isWhole(type) && !readsClock && !sharesOutWork(name, member, descriptor);
    }

    /** The bulk methods of ConcurrentHashMap begin with a threshold, above which they use other threads. */
    private static boolean sharesOutWork(String type, String member, String descriptor) {
        boolean isBulk = type.equals("java/util/concurrent/ConcurrentHashMap") && descriptor.startsWith("(J");
        return isBulk || member.startsWith("parallel") || member.endsWith("Async");
    }

    static String nameOf(Class<?> type) {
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
