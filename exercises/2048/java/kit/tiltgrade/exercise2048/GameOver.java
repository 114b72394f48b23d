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
        return holds(BoardAccess.PIECES.gridOf(board).rows(), 0);
    }

    public static boolean maxTileExists(Board board) {
        return holds(BoardAccess.PIECES.gridOf(board).rows(), winningTile);
    }

    public static boolean atLeastOneMoveExists(Board board) {
        int[][] rows = BoardAccess.PIECES.gridOf(board).rows();
        for (int line = 0; line < rows.length; line++) {
            for (int at = 1; at < rows.length; at++) {
                if (rows[line][at] == rows[line][at - 1] || rows[at][line] == rows[at - 1][line]) return true;
            }
        }
        return holds(rows, 0);
    }

    private static boolean holds(int[][] rows, int wanted) {
        for (int[] values : rows) {
            for (int value : values) {
                if (value == wanted) return true;
            }
        }
        return false;
    }
}
