package tiltgrade.exercise2048;

import game2048.Board;
import game2048.BoardAccess;
import game2048.Side;
import game2048.Tile;
import java.util.Arrays;
import java.util.List;
import tiltgrade.common.Json;
import tiltgrade.common.Problem;
import tiltgrade.run.Subject;

/** The moves of one call, for the replay, and the turns of the board by a predicate. See cases/trace.ts. */
final class MoveLog implements BoardAccess.Watcher {

    /** As in protocol.ts. */
    private static final int MAX_MOVES = 64;
    private static final List<String> PREDICATES = List.of("emptySpaceExists", "maxTileExists", "atLeastOneMoveExists");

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
    void watch(Board board) {
        if (moves == null) return;
        moves.clear();
        if (board != null && BoardAccess.size(board) >= 2 && BoardAccess.size(board) <= 8) BoardAccess.watch(
            board,
            this
        );
    }

    /** Turns that follow each other are noted as one, and as none if they end where they began. */
    @Override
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
            if (PREDICATES.contains(frame.getMethodName())) found = frame.getMethodName();
        }
        return found;
    }

    @Override
    public boolean move(Board board, int col, int row, Tile tile) {
        if (moves.size() > MAX_MOVES) return BoardAccess.place(board, col, row, tile);
        int[][] before = BoardAccess.rows(board);
        String effect = "refused";
        try {
            boolean merged = BoardAccess.place(board, col, row, tile);
            effect = merged ? "merged" : Arrays.deepEquals(before, BoardAccess.rows(board)) ? "stayed" : "moved";
            return merged;
        } finally {
            Problem place = context.placeOf(new Throwable().getStackTrace());
            moves.add(
                Json.object(
                    "value",
                    tile == null ? 0 : tile.value(),
                    "from",
                    tile == null ? new int[] { -1, -1 } : new int[] { tile.col(), tile.row() },
                    "to",
                    new int[] { col, row },
                    "perspective",
                    BoardAccess.perspective(board),
                    "effect",
                    effect,
                    "board",
                    BoardAccess.rows(board),
                    "file",
                    place.file(),
                    "line",
                    place.line() > 0 ? place.line() : null
                )
            );
        }
    }
}
