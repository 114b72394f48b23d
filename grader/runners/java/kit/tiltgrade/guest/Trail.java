package tiltgrade.guest;

/** The lines that a submission has run. Calls to it are written only into the copy that explains a failure. */
public final class Trail {

    /** As in protocol.ts. */
    private static final int MAX_TRAIL = 1024;
    private static final int LINES_PER_FILE = 1_000_000;

    /** The latest lines. */
    private static final int[] RING = new int[MAX_TRAIL];
    private static long count;

    private Trail() {}

    public static void clear() {
        count = 0;
    }

    /** Both arrive as signed numbers of two bytes. */
    public static void note(int file, int line) {
        RING[(int) (count++ % MAX_TRAIL)] = file * LINES_PER_FILE + (char) line;
    }

    /** The lines since {@link #clear}, in order. */
    public static int[] lines() {
        int[] lines = new int[(int) Math.min(count, MAX_TRAIL)];
        for (int at = 0; at < lines.length; at++) lines[at] = RING[(int) ((count - lines.length + at) % MAX_TRAIL)];
        return lines;
    }
}
