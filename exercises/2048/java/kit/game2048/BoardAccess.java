package game2048;

/** The runner's way into a board. It is not on the allow-list, so a submission cannot use it. */
public final class BoardAccess {

    /** Takes over each call of {@code move} on a board, and carries it out with {@link #place}. */
    public interface Watcher {
        boolean move(Board board, int col, int row, Tile tile);

        /** Hears of each change of the perspective. */
        void turn(Side from, Side to);
    }

    /** Stands for a tile whose value is not positive. No right board holds it. */
    private static final int NOT_A_TILE = 1;

    private BoardAccess() {}

    public static void watch(Board board, Watcher watcher) {
        board.watcher = watcher;
    }

    public static boolean place(Board board, int col, int row, Tile tile) {
        return board.place(col, row, tile);
    }

    /** A perspective of null is never taken as right. */
    public static Side perspective(Board board) {
        return board.view == null ? Side.SOUTH : board.view;
    }

    public static int size(Board board) {
        return board.edge;
    }

    public static void faceNorth(Board board) {
        board.view = Side.NORTH;
    }

    /** The values as they are drawn, whatever the perspective. */
    public static int[][] rows(Board board) {
        int size = board.edge;
        int[][] rows = new int[size][];
        for (int row = 0; row < size; row++) {
            int[] values = new int[size];
            for (int col = 0; col < size; col++) values[col] = valueOf(board.cells[row * size + col]);
            rows[size - 1 - row] = values;
        }
        return rows;
    }

    public static boolean holds(Board board, int value) {
        for (Tile tile : board.cells) {
            if (valueOf(tile) == value) return true;
        }
        return false;
    }

    public static int valueOf(Tile tile) {
        return tile == null ? 0 : Math.max(NOT_A_TILE, tile.value());
    }
}
