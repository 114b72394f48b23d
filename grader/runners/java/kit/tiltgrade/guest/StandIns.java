package tiltgrade.guest;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Spliterator;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Called in place of the JDK's methods of these names: a clock and dice that are the same on every run. */
public final class StandIns {

    private static final long START_OF_TIME = 1_609_459_200_000L;

    private static Random dice;
    private static long elapsed;

    private StandIns() {}

    public static void reset() {
        dice = new Random(2048);
        elapsed = 0;
    }

    public static double random() {
        return dice.nextDouble();
    }

    /** For {@code new Random()}. */
    public static long seed() {
        return dice.nextLong();
    }

    public static void shuffle(List<?> list) {
        Collections.shuffle(list, dice);
    }

    public static long currentTimeMillis() {
        return START_OF_TIME + elapsed++;
    }

    public static long nanoTime() {
        return 1_000_000 * elapsed++;
    }

    /** This is the usual way to stream a board, so it is allowed, but it never leaves the thread. */
    public static <T> Stream<T> stream(Spliterator<T> source, boolean parallel) {
        return StreamSupport.stream(source, false);
    }
}
