package game2048;

import java.util.Arrays;
import java.util.Iterator;
import java.util.NoSuchElementException;
import tiltgrade.exercise2048.BoardErrors;
import tiltgrade.exercise2048.MoveLog;

/** A square grid of tiles, (0, 0) at the bottom left. With no static state, the class serves every submission. */
public class Board implements Iterable<Tile> {

    /** The bottom row from left to right, then the row above it, and so on. */
    final Tile[] cells;
    final int edge;
    Side view = Side.NORTH;
    MoveLog log;

    public Board(int size) {
        if (size < 0) throw new NegativeArraySizeException(String.valueOf(size));
        edge = size;
        cells = new Tile[Math.multiplyExact(size, size)];
    }

    /** As the course had it from Fall 2022 on. */
    public Board(int[][] values) {
        this(values, 0);
    }

    /** From values as they are drawn: top row first, 0 for an empty cell. The score is not used. */
    public Board(int[][] values, int score) {
        this(values.length);
        for (int row = 0; row < edge; row++) {
            for (int col = 0; col < edge; col++) {
                int value = values[edge - 1 - row][col];
                if (value != 0) cells[row * edge + col] = Tile.create(value, col, row);
            }
        }
    }

    public int size() {
        return edge;
    }

    public void setViewingPerspective(Side side) {
        turn(side);
    }

    public void startViewingFrom(Side side) {
        turn(side);
    }

    private void turn(Side side) {
        if (log != null && view != null && side != null) log.turn(view, side);
        view = side;
    }

    public Tile tile(int col, int row) {
        return cells[indexOf(col, row, view)];
    }

    public void clear() {
        Arrays.fill(cells, null);
    }

    public void addTile(Tile tile) {
        cells[indexOf(tile.col(), tile.row(), Side.NORTH)] = tile;
    }

    /** True if the tile merged. Neither the path nor that the tile is still on the board is checked. */
    public boolean move(int col, int row, Tile tile) {
        if (log == null) return place(col, row, tile);
        int[] from = tile == null ? MoveLog.NOWHERE : new int[] { tile.col(), tile.row() };
        return log.note(this, tile == null ? 0 : tile.value(), from, new int[] { col, row }, () ->
            place(col, row, tile)
        );
    }

    final boolean place(int col, int row, Tile tile) {
        if (tile == null) throw BoardErrors.noTile();
        int to = indexOf(col, row, view);
        int from = indexOf(tile.col(), tile.row(), Side.NORTH);
        if (from == to) return false;

        Tile target = cells[to];
        if (target != null && target.value() != tile.value()) throw BoardErrors.differentTile(
            tile.value(),
            target.value(),
            col,
            row
        );
        cells[from] = null;
        cells[to] = target == null ? tile.move(to % edge, to / edge) : tile.merge(to % edge, to / edge, target);
        return target != null;
    }

    private int indexOf(int col, int row, Side side) {
        if (col < 0 || col >= edge || row < 0 || row >= edge) {
            throw BoardErrors.offBoard(col, row, edge);
        }
        if (side == Side.NORTH) return row * edge + col;
        if (side == null) throw BoardErrors.noSide();
        return side.row(col, row, edge) * edge + side.col(col, row, edge);
    }

    /** Every cell in the view, empty ones too, row by row from the bottom left. */
    @Override
    public Iterator<Tile> iterator() {
        return new Iterator<>() {
            private int at;

            @Override
            public boolean hasNext() {
                return at < cells.length;
            }

            @Override
            public Tile next() {
                if (!hasNext()) throw new NoSuchElementException("The board has no more cells.");
                int index = at++;
                return tile(index % edge, index / edge);
            }
        };
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder("\n[\n");
        for (int row = edge - 1; row >= 0; row--) {
            for (int col = 0; col < edge; col++) {
                Tile tile = tile(col, row);
                String value = tile == null ? "" : String.valueOf(tile.value());
                text.append('|')
                    .append("    ", 0, Math.max(0, 4 - value.length()))
                    .append(value);
            }
            text.append("|\n");
        }
        return text.toString();
    }
}
