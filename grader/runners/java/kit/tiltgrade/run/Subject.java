package tiltgrade.run;

import game2048.Side;
import java.lang.reflect.InvocationTargetException;
import java.util.List;
import tiltgrade.guest.Guard;

/** One task, in one fresh copy of a submission's state. */
interface Subject {
    /** How things stood after one call. The board is null if a predicate left it as it was given. */
    record Outcome(Object returned, Long gained, Side perspective, int[][] board) {}

    /** Adds the outcome of each call that returns. What the submission throws comes wrapped. */
    void run(Case question, List<Outcome> outcomes, Trace trace) throws ReflectiveOperationException;

    /** A call that was halted has no outcome, even if it caught the error and returned. */
    static void requireNotHalted() throws InvocationTargetException {
        if (Guard.halted() != null) throw new InvocationTargetException(new Error());
    }

    /** A value of the wrong type is described in the words that the protocol has for it. */
    static Object describe(Object returned, Class<?> declared) {
        if (returned instanceof Boolean) return returned;
        if (returned == null) return declared == void.class ? "nothing" : "null";
        return returned instanceof Number ? "a number" : returned instanceof String ? "a string" : "an object";
    }
}
