package game2048rendering;

import tiltgrade.exercise2048.BoardErrors;
import tiltgrade.exercise2048.Grid;
import tiltgrade.exercise2048.MoveLog;

/** The board of 2024: a square grid of tiles, (0, 0) at the bottom left. */
public class Board {

    /** True in Spring 2024. In the later terms a move onto a tile's own cell does nothing. Each run sets it anew. */
    static boolean ownCellMerges;

    final Grid grid;

    public Board(int size) {
        grid = new Grid(BoardAccess.PIECES, size);
    }

    /** From values as they are drawn: top row first, 0 for an empty cell. */
    public Board(int[][] values) {
        this(values.length);
        grid.fill(values);
    }

    public int size() {
        return grid.size;
    }

    public void setViewingPerspective(Side side) {
        grid.turn(side == null ? null : side.geometry);
    }

    public Tile tile(int x, int y) {
        return (Tile) grid.cells[grid.indexOf(x, y)];
    }

    public void clear() {
        grid.clear();
    }

    public void addTile(Tile tile) {
        grid.cells[grid.trueIndexOf(tile.x, tile.y)] = tile;
    }

    /** Neither the path nor that the tile is still on the board is checked. */
    public void move(int x, int y, Tile tile) {
        if (grid.log == null) {
            place(x, y, tile);
            return;
        }
        int[] from = tile == null ? MoveLog.NOWHERE : new int[] { tile.x, tile.y };
        grid.log.note(grid, tile == null ? 0 : tile.value(), from, new int[] { x, y }, () -> place(x, y, tile));
    }

    public void resetMerged() {
        for (Object cell : grid.cells) {
            if (cell instanceof Tile tile) tile.isMerged = false;
        }
    }

    /** True if the tile merged. One that only slides loses the mark of an earlier merge. */
    final boolean place(int x, int y, Tile tile) {
        if (tile == null) throw ownCellMerges ? BoardErrors.noTile() : BoardErrors.noTileAsArgument();
        int to = grid.indexOf(x, y);
        int from = grid.trueIndexOf(tile.x, tile.y);
        if (from == to && !ownCellMerges) return false;

        Tile target = (Tile) grid.cells[to];
        boolean merges = target != null;
        if (merges && target.value() != tile.value()) throw BoardErrors.differentTileAsArgument(
            tile.value(),
            target.value(),
            x,
            y
        );
        Tile moved = Tile.create(merges ? 2 * tile.value() : tile.value(), to % grid.size, to / grid.size);
        grid.cells[from] = null;
        grid.cells[to] = moved;
        moved.isMerged = merges;
        tile.isMerged = merges;
        return merges;
    }

    @Override
    public String toString() {
        return grid.draw(this::tile);
    }
}
