package tiltgrade.exercise2048;

import game2048.Side;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import tiltgrade.common.Json;
import tiltgrade.common.Problem;
import tiltgrade.run.Subject;

/** The moves of one call, for the replay, and the turns of the board by a predicate. See cases/trace.ts. */
public final class MoveLog {

    /** Where a move is said to start that was given null for its tile. */
    public static final int[] NOWHERE = { -1, -1 };

    /** As MAX_ENTRIES in protocol.ts. */
    private static final int MAX_MOVES = 64;

    private record Turn(String turnedBy, Side found, Side perspective) implements Json.Writable {
        @Override
        public void writeTo(StringBuilder out) {
            Json.write(out, Json.object("turnedBy", turnedBy, "found", found, "perspective", perspective));
        }
    }

    private final Subject.Context context;
    private final List<Object> moves;

    MoveLog(Subject.Context context) {
        this.context = context;
        moves = context.trace();
    }

    /** Begins the list anew, if the run is traced. */
    void watch(Grid grid) {
        if (moves == null) return;
        moves.clear();
        if (grid != null && grid.size >= 2 && grid.size <= 8) grid.log = this;
    }

    /** Turns that follow each other are noted as one, and as none if they end where they began. */
    public void turn(Side from, Side to) {
        if (moves.size() > MAX_MOVES || from == to) return;
        int end = moves.size() - 1;
        Turn last = end >= 0 && moves.get(end) instanceof Turn turn ? turn : null;
        String predicate = outermostPredicate();
        if (last != null && last.found() == to) moves.remove(end);
        else if (predicate != null && last != null) moves.set(end, new Turn(last.turnedBy(), last.found(), to));
        else if (predicate != null) moves.add(new Turn(predicate, from, to));
    }

    private static String outermostPredicate() {
        String found = null;
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            if (GivenCode.PREDICATES.contains(frame.getMethodName())) found = frame.getMethodName();
        }
        return found;
    }

    /** Makes a move by calling {@code place}, which tells whether the tile merged, and notes what came of it. */
    public boolean note(Grid grid, int value, int[] from, int[] to, BooleanSupplier place) {
        if (moves.size() > MAX_MOVES) return place.getAsBoolean();
        int[][] before = grid.rows();
        String effect = "refused";
        try {
            boolean merged = place.getAsBoolean();
            effect = merged ? "merged" : Arrays.deepEquals(before, grid.rows()) ? "stayed" : "moved";
            return merged;
        } finally {
            Problem at = context.placeOf(new Throwable().getStackTrace());
            moves.add(
                Json.object(
                    "value",
                    value,
                    "from",
                    from,
                    "to",
                    to,
                    "perspective",
                    grid.perspective(),
                    "effect",
                    effect,
                    "board",
                    grid.rows(),
                    "file",
                    at.file(),
                    "line",
                    at.line() > 0 ? at.line() : null
                )
            );
        }
    }
}
