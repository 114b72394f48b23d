package tiltgrade.exercise2048;

import game2048.Board;
import game2048.BoardAccess;
import game2048.Tile;
import java.util.Arrays;
import java.util.List;
import tiltgrade.common.Json;
import tiltgrade.common.Problem;
import tiltgrade.run.Subject;

/** The moves of one call, for the replay. */
final class MoveLog implements BoardAccess.Watcher {

    /** As in protocol.ts. */
    private static final int MAX_MOVES = 64;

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
                    tile.value(),
                    "from",
                    new int[] { tile.col(), tile.row() },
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
