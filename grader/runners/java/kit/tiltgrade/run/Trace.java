package tiltgrade.run;

import game2048.Board;
import game2048.Insides;
import game2048.Tile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tiltgrade.common.Json;
import tiltgrade.common.Problem;

/** The moves of one call, for the replay. */
final class Trace implements Insides.Watcher {

    /** As in protocol.ts. */
    private static final int MAX_MOVES = 64;

    final List<Json.Raw> moves = new ArrayList<>();
    private final Errors errors;

    Trace(Errors errors) {
        this.errors = errors;
    }

    /** Begins the list anew. */
    void watch(Board board) {
        moves.clear();
        if (board != null && Insides.size(board) >= 2 && Insides.size(board) <= 8) Insides.watch(board, this);
    }

    @Override
    public boolean move(Board board, int col, int row, Tile tile) {
        if (moves.size() > MAX_MOVES) return Insides.place(board, col, row, tile);
        int[][] before = Insides.rows(board);
        String effect = "refused";
        try {
            boolean merged = Insides.place(board, col, row, tile);
            effect = merged ? "merged" : Arrays.deepEquals(before, Insides.rows(board)) ? "stayed" : "moved";
            return merged;
        } finally {
            Problem place = errors.at(new Throwable().getStackTrace(), null, "");
            moves.add(
                Json.object(
                    "value",
                    tile.value(),
                    "from",
                    new int[] { tile.col(), tile.row() },
                    "to",
                    new int[] { col, row },
                    "perspective",
                    Insides.perspective(board),
                    "effect",
                    effect,
                    "board",
                    Insides.rows(board),
                    "file",
                    place.file(),
                    "line",
                    place.line() > 0 ? place.line() : null
                )
            );
        }
    }
}
