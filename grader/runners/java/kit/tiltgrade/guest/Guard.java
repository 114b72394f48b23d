package tiltgrade.guest;

/**
 * The budget. Calls to it are written into a submission's class files: a step is counted on entering a method and on
 * each jump backwards. Once the code has been halted every step throws, so catching the error can only lead forwards.
 */
public final class Guard {

    public enum Reason {
        OUT_OF_STEPS,
        TOO_DEEP,
        REFUSED,
        BROKEN
    }

    /** Why and where the code was halted. The runner reads it from here, whatever became of the error. */
    public record Halt(Reason reason, int problem, StackTraceElement[] stack) {}

    /** The budget of a call for which nothing else is set. */
    public static final long USUAL_STEPS = 600_000;

    /** Enough for a lookup table of every line to be built in a static initialiser. */
    private static final long STEPS_TO_INITIALISE = 20_000_000;
    /** For all the calls of a run together. It ends slow code before the watchdog has to. */
    private static final long STEPS_PER_RUN = 120_000_000;
    private static final int STEPS_PER_CATCH = 20;
    /** The depth is looked at after each slice. The JVM's own limit would depend on what it has compiled so far. */
    private static final int SLICE = 1 << 11;
    private static final int MAX_DEPTH = 2000;

    private static int leftInSlice;
    private static long leftForCall;
    private static long leftForRun;
    private static Halt halt;

    private Guard() {}

    public static void beginRun() {
        leftForRun = STEPS_PER_RUN;
    }

    public static void beginCall(long steps) {
        halt = null;
        leftInSlice = SLICE;
        leftForCall = steps;
    }

    public static Halt halted() {
        return halt;
    }

    public static void step() {
        if (--leftInSlice < 0) endSlice();
    }

    public static void initialising() {
        leftForCall += STEPS_TO_INITIALISE;
    }

    /** It never throws, because the compiler makes handlers that cover their own start. */
    public static void caught(Throwable thrown) {
        leftInSlice -= STEPS_PER_CATCH;
        if (thrown instanceof NoClassDefFoundError error) Tripwire.sawBrokenClass(error);
    }

    public static void refuse(int problem) {
        throw halt(Reason.REFUSED, problem);
    }

    public static Error halt(Reason reason, int problem) {
        if (halt == null) halt = new Halt(reason, problem, new Throwable().getStackTrace());
        leftInSlice = 0;
        // Without a stack trace, which each of two thousand frames might otherwise pay for.
        return new Error("The grader stopped this code.", null, false, false) {};
    }

    private static void endSlice() {
        if (halt != null) throw halt(halt.reason(), halt.problem());
        leftForCall -= SLICE;
        leftForRun -= SLICE;
        if (leftForCall < 0 || leftForRun < 0) throw halt(Reason.OUT_OF_STEPS, 0);
        if (StackWalker.getInstance().walk(frames -> frames.skip(MAX_DEPTH).findAny().isPresent())) {
            throw halt(Reason.TOO_DEEP, 0);
        }
        leftInSlice = SLICE;
    }
}
