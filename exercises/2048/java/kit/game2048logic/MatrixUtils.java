package game2048logic;

/** Turns a square board in place, as the terms from 2025 on can. */
public class MatrixUtils {

    /** A quarter turn anticlockwise. */
    public static void rotateLeft(int[][] board) {
        turn(board, false);
    }

    /** A quarter turn clockwise. */
    public static void rotateRight(int[][] board) {
        turn(board, true);
    }

    /** The rows stay the same arrays, since a solution may hold on to one. */
    private static void turn(int[][] board, boolean isClockwise) {
        int last = board.length - 1;
        int[][] before = new int[board.length][];
        for (int r = 0; r <= last; r++) before[r] = board[r].clone();
        for (int r = 0; r <= last; r++) {
            for (int c = 0; c <= last; c++) board[r][c] = isClockwise ? before[last - c][r] : before[c][last - r];
        }
    }
}
