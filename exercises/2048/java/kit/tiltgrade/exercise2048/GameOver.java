package tiltgrade.exercise2048;

import game2048.Board;
import game2048.BoardAccess;

/**
 * What the given {@code checkGameOver} calls in place of the student's predicates while {@code tilt} is graded.
 * Leaving the call out would hide the faults of a tilt that acts on the game being over.
 */
public final class GameOver {

    private GameOver() {}

    public static boolean emptySpaceExists(Board board) {
        return BoardAccess.holds(board, 0);
    }

    public static boolean maxTileExists(Board board) {
        return BoardAccess.holds(board, 2048);
    }

    public static boolean atLeastOneMoveExists(Board board) {
        if (emptySpaceExists(board)) return true;
        int[][] rows = BoardAccess.rows(board);
        for (int line = 0; line < rows.length; line++) {
            for (int at = 1; at < rows.length; at++) {
                if (rows[line][at] == rows[line][at - 1] || rows[at][line] == rows[at - 1][line]) return true;
            }
        }
        return false;
    }
}
