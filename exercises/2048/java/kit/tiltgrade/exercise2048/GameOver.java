package tiltgrade.exercise2048;

import game2048.Board;
import game2048.BoardAccess;

/**
 * What the given {@code checkGameOver} calls in place of the student's predicates while {@code tilt} is graded.
 * Leaving the call out would hide the faults of a tilt that acts on the game being over.
 */
public final class GameOver {

    /** Each run sets it anew. */
    static int winningTile;

    private GameOver() {}

    public static boolean emptySpaceExists(Board board) {
        return holds(board, 0);
    }

    public static boolean maxTileExists(Board board) {
        return holds(board, winningTile);
    }

    public static boolean atLeastOneMoveExists(Board board) {
        if (holds(board, 0)) return true;
        Grid grid = BoardAccess.PIECES.gridOf(board);
        for (int at = 0; at < grid.cells.length; at++) {
            if (at % grid.size > 0 && grid.valueAt(at) == grid.valueAt(at - 1)) return true;
            if (at >= grid.size && grid.valueAt(at) == grid.valueAt(at - grid.size)) return true;
        }
        return false;
    }

    private static boolean holds(Board board, int wanted) {
        Grid grid = BoardAccess.PIECES.gridOf(board);
        for (int at = 0; at < grid.cells.length; at++) {
            if (grid.valueAt(at) == wanted) return true;
        }
        return false;
    }
}
