package tiltgrade.guest;

import java.util.Calendar;
import java.util.Collections;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Random;
import java.util.Spliterator;
import java.util.SplittableRandom;
import java.util.TimeZone;
import java.util.UUID;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * Dice, a clock and a machine that are the same on every run. A method named {@code Class_member} is called in place of
 * that member of the JDK: to add a stand-in, add such a method.
 */
public final class StandIns {

    private static final long START_OF_TIME = 1_609_459_200_000L;
    private static final Map<String, String> PROPERTIES = Map.of(
        "file.encoding", "UTF-8",
        "file.separator", "/",
        "java.io.tmpdir", "/tmp",
        "java.version", System.getProperty("java.version"),
        "line.separator", "\n",
        "os.name", "Linux",
        "path.separator", ":",
        "user.dir", "/",
        "user.home", "/",
        "user.name", "student"
    );

    private static Random dice;
    private static long elapsed;
    private static Properties properties;

    private StandIns() {}

    public static void reset() {
        dice = new Random(1 << 11);
        elapsed = 0;
        properties = new Properties();
        properties.putAll(PROPERTIES);
        Logging.reset();
    }

    // Chance
    public static long seed() {
        return dice.nextLong();
    }

    public static double Math_random() {
        return dice.nextDouble();
    }

    public static double StrictMath_random() {
        return dice.nextDouble();
    }

    public static Random Random_new() {
        return new Random(seed());
    }

    public static SplittableRandom SplittableRandom_new() {
        return new SplittableRandom(seed());
    }

    public static RandomGenerator RandomGenerator_getDefault() {
        return Random_new();
    }

    public static RandomGenerator RandomGenerator_of(String algorithm) {
        return Random_new();
    }

    public static UUID UUID_randomUUID() {
        return new UUID(seed(), seed());
    }

    public static void Collections_shuffle(List<?> list) {
        Collections.shuffle(list, dice);
    }

    // Time, which begins with 1 January 2021. A millisecond passes at each look, and sleeping takes no real time.
    public static int year() {
        return 2021;
    }

    public static int month() {
        return Calendar.JANUARY;
    }

    public static int day() {
        return 1;
    }

    public static long System_currentTimeMillis() {
        return START_OF_TIME + elapsed++;
    }

    public static long System_nanoTime() {
        return 1_000_000 * elapsed++;
    }

    public static void Thread_sleep(long millis) {
        elapsed += Math.max(0, millis);
    }

    public static void Thread_sleep(long millis, int nanos) {
        Thread_sleep(millis);
    }

    public static Date Date_new() {
        return new Date(System_currentTimeMillis());
    }

    public static GregorianCalendar GregorianCalendar_new() {
        return new GregorianCalendar(year(), month(), day());
    }

    public static Calendar Calendar_getInstance() {
        return Calendar_getInstance(TimeZone.getDefault());
    }

    public static Calendar Calendar_getInstance(TimeZone zone) {
        return Calendar_getInstance(zone, Locale.getDefault());
    }

    public static Calendar Calendar_getInstance(Locale locale) {
        return Calendar_getInstance(TimeZone.getDefault(), locale);
    }

    public static Calendar Calendar_getInstance(TimeZone zone, Locale locale) {
        return new Calendar.Builder().setTimeZone(zone).setLocale(locale).setInstant(Date_new()).build();
    }

    // The machine: a few properties, which last for one run, and no environment.
    public static Properties System_getProperties() {
        return properties;
    }

    public static String System_getProperty(String key) {
        return properties.getProperty(key);
    }

    public static String System_getProperty(String key, String fallback) {
        return properties.getProperty(key, fallback);
    }

    public static String System_setProperty(String key, String value) {
        return (String) properties.setProperty(key, value);
    }

    public static String System_clearProperty(String key) {
        return (String) properties.remove(key);
    }

    public static Map<String, String> System_getenv() {
        return Collections.emptyMap();
    }

    public static String System_getenv(String name) {
        return null;
    }

    public static java.io.Console System_console() {
        return null;
    }

    public static System.Logger System_getLogger(String name) {
        return Logging.systemLogger(name);
    }

    public static void System_gc() {}

    public static void Runtime_gc(Runtime runtime) {}

    public static boolean Boolean_getBoolean(String key) {
        return Boolean.parseBoolean(System_getProperty(key));
    }

    public static Integer Integer_getInteger(String key) {
        return Integer_getInteger(key, null);
    }

    public static Integer Integer_getInteger(String key, int fallback) {
        return Integer_getInteger(key, (Integer) fallback);
    }

    public static Integer Integer_getInteger(String key, Integer fallback) {
        Long value = Long_getLong(key);
        return value != null && value == value.intValue() ? (Integer) value.intValue() : fallback;
    }

    public static Long Long_getLong(String key) {
        return Long_getLong(key, null);
    }

    public static Long Long_getLong(String key, long fallback) {
        return Long_getLong(key, (Long) fallback);
    }

    public static Long Long_getLong(String key, Long fallback) {
        try {
            return Long.decode(System_getProperty(key, ""));
        } catch (NumberFormatException absent) {
            return fallback;
        }
    }

    // Streams, which never leave the thread.
    public static <T> Stream<T> StreamSupport_stream(Spliterator<T> source, boolean parallel) {
        return StreamSupport.stream(source, false);
    }

    public static IntStream StreamSupport_intStream(Spliterator.OfInt source, boolean parallel) {
        return StreamSupport.intStream(source, false);
    }

    public static LongStream StreamSupport_longStream(Spliterator.OfLong source, boolean parallel) {
        return StreamSupport.longStream(source, false);
    }

    public static DoubleStream StreamSupport_doubleStream(Spliterator.OfDouble source, boolean parallel) {
        return StreamSupport.doubleStream(source, false);
    }
}
