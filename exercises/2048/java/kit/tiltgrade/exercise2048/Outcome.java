package tiltgrade.exercise2048;

import game2048.Side;
import tiltgrade.common.Json;

/** How things stood after one call, as cases/case.ts has it. What a task does not have is null. */
record Outcome(
    Object answer,
    Object changed,
    Object gained,
    Object returned,
    Side perspective,
    int[][] board
) implements Json.Writable {
    /** A value of the wrong type is described in the words that the protocol has for it. */
    static Object describe(Object returned, Class<?> declared) {
        if (returned instanceof Boolean) return returned;
        if (returned == null) return declared == void.class ? "nothing" : "null";
        return returned instanceof Number ? "a number" : returned instanceof String ? "a string" : "an object";
    }

    /** Nearly all of a runner's output is written here, so it goes straight into the buffer. */
    @Override
    public void writeTo(StringBuilder out) {
        out.append('{');
        field(out, "\"answer\":", answer);
        field(out, "\"changed\":", changed);
        field(out, "\"gained\":", gained);
        field(out, "\"returned\":", returned);
        field(out, "\"board\":", board);
        out.append("\"perspective\":\"").append(perspective.name()).append("\"}");
    }

    private static void field(StringBuilder out, String name, Object value) {
        if (value == null) return;
        Json.write(out.append(name), value);
        out.append(',');
    }
}
