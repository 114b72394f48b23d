package tiltgrade.exercise2048;

import game2048.Side;
import java.util.Arrays;
import java.util.function.BiFunction;

/**
 * What the boards of all terms have in common: a square of cells, (0, 0) at the bottom left, seen from one side.
 * A Board holds a grid and does not extend one, so that no submission can reach it.
 */
public final class Grid {

    public final int size;
    /** The bottom row from left to right, then the row above it, and so on. An empty cell holds null. */
    public final Object[] cells;
    /** Where this is set, each call of the board's {@code move} goes through it. */
    public MoveLog log;
    private final Pieces pieces;
    private Side view = Side.NORTH;

    public Grid(Pieces pieces, int size) {
        if (size < 0) throw new NegativeArraySizeException(String.valueOf(size));
        this.pieces = pieces;
        this.size = size;
        cells = new Object[Math.multiplyExact(size, size)];
    }

    /** From values as they are drawn: top row first, 0 for an empty cell. */
    public void fill(int[][] values) {
        for (int row = 0; row < size; row++) {
            for (int col = 0; col < size; col++) {
                int value = values[size - 1 - row][col];
                if (value != 0) add(value, col, row);
            }
        }
    }

    /** At a true position, whatever the view. */
    void add(int value, int col, int row) {
        cells[trueIndexOf(col, row)] = pieces.newTile(value, col, row);
    }

    public void clear() {
        Arrays.fill(cells, null);
    }

    public void turn(Side side) {
        if (log != null && view != null && side != null) log.turn(view, side);
        view = side;
    }

    /** No log notes it. */
    void faceNorth() {
        view = Side.NORTH;
    }

    /** A view of null is never taken as right. */
    Side perspective() {
        return view == null ? Side.SOUTH : view;
    }

    /** The place in {@code cells} of a position in the view. */
    public int indexOf(int col, int row) {
        int asIfNorth = trueIndexOf(col, row);
        if (view == Side.NORTH) return asIfNorth;
        if (view == null) throw BoardErrors.noSide();
        return view.row(col, row, size) * size + view.col(col, row, size);
    }

    public int trueIndexOf(int col, int row) {
        if (col < 0 || col >= size || row < 0 || row >= size) throw BoardErrors.offBoard(col, row, size);
        return row * size + col;
    }

    /** The value at a place in {@code cells}; 0 if it is empty. */
    int valueAt(int index) {
        return pieces.valueOf(cells[index]);
    }

    /** The values as they are drawn, whatever the view. */
    int[][] rows() {
        // Made row by row, since the JVM takes several times as long over an array of two dimensions.
        int[][] rows = new int[size][];
        for (int row = 0; row < size; row++) {
            int[] values = new int[size];
            for (int col = 0; col < size; col++) values[col] = valueAt(row * size + col);
            rows[size - 1 - row] = values;
        }
        return rows;
    }

    /** The board as text. It is read through the board's own {@code tile}, which a submission may override. */
    public String draw(BiFunction<Integer, Integer, Object> tileAt) {
        StringBuilder text = new StringBuilder("\n[\n");
        for (int row = size - 1; row >= 0; row--) {
            for (int col = 0; col < size; col++) {
                Object tile = tileAt.apply(col, row);
                String value = tile == null ? "" : String.valueOf(pieces.tileValue().applyAsInt(tile));
                text.append("|    ", 0, Math.max(1, 5 - value.length())).append(value);
            }
            text.append("|\n");
        }
        return text.toString();
    }
}
