package game2048;

import java.util.Iterator;
import java.util.NoSuchElementException;
import tiltgrade.exercise2048.BoardErrors;
import tiltgrade.exercise2048.Grid;
import tiltgrade.exercise2048.MoveLog;

/** A square grid of tiles, (0, 0) at the bottom left. With no static state, the class serves every submission. */
public class Board implements Iterable<Tile> {

    final Grid grid;

    public Board(int size) {
        grid = new Grid(BoardAccess.PIECES, size);
    }

    /** As the course had it from Fall 2022 on. */
    public Board(int[][] values) {
        this(values, 0);
    }

    /** From values as they are drawn: top row first, 0 for an empty cell. The score is not used. */
    public Board(int[][] values, int score) {
        this(values.length);
        grid.fill(values);
    }

    public int size() {
        return grid.size;
    }

    public void setViewingPerspective(Side side) {
        grid.turn(side);
    }

    public void startViewingFrom(Side side) {
        grid.turn(side);
    }

    public Tile tile(int col, int row) {
        return (Tile) grid.cells[grid.indexOf(col, row)];
    }

    public void clear() {
        grid.clear();
    }

    public void addTile(Tile tile) {
        grid.cells[grid.trueIndexOf(tile.col(), tile.row())] = tile;
    }

    /** True if the tile merged. Neither the path nor that the tile is still on the board is checked. */
    public boolean move(int col, int row, Tile tile) {
        if (grid.log == null) return place(col, row, tile);
        int[] from = tile == null ? MoveLog.NOWHERE : new int[] { tile.col(), tile.row() };
        return grid.log.note(grid, tile == null ? 0 : tile.value(), from, new int[] { col, row }, () ->
            place(col, row, tile)
        );
    }

    final boolean place(int col, int row, Tile tile) {
        if (tile == null) throw BoardErrors.noTile();
        int to = grid.indexOf(col, row);
        int from = grid.trueIndexOf(tile.col(), tile.row());
        if (from == to) return false;

        Tile target = (Tile) grid.cells[to];
        if (target != null && target.value() != tile.value()) throw BoardErrors.differentTile(
            tile.value(),
            target.value(),
            col,
            row
        );
        int trueCol = to % grid.size;
        int trueRow = to / grid.size;
        grid.cells[from] = null;
        grid.cells[to] = target == null ? tile.move(trueCol, trueRow) : tile.merge(trueCol, trueRow, target);
        return target != null;
    }

    /** Every cell in the view, empty ones too, row by row from the bottom left. */
    @Override
    public Iterator<Tile> iterator() {
        return new Iterator<>() {
            private int at;

            @Override
            public boolean hasNext() {
                return at < grid.cells.length;
            }

            @Override
            public Tile next() {
                if (!hasNext()) throw new NoSuchElementException("The board has no more cells.");
                int index = at++;
                return tile(index % grid.size, index / grid.size);
            }
        };
    }

    @Override
    public String toString() {
        return grid.draw(this::tile);
    }
}
