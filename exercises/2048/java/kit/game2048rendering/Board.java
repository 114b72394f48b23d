package game2048rendering;

import java.util.Arrays;
import tiltgrade.exercise2048.BoardErrors;
import tiltgrade.exercise2048.MoveLog;

/** The board of 2024: a square grid of tiles, (0, 0) at the bottom left. */
public class Board {

    /** True in Spring 2024. In the later terms a move onto a tile's own cell does nothing. Each run sets it anew. */
    static boolean ownCellMerges;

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

    /** From values as they are drawn: top row first, 0 for an empty cell. */
    public Board(int[][] values) {
        this(values.length);
        for (int at = 0; at < cells.length; at++) {
            int value = values[edge - 1 - at / edge][at % edge];
            if (value != 0) cells[at] = Tile.create(value, at % edge, at / edge);
        }
    }

    public int size() {
        return edge;
    }

    public void setViewingPerspective(Side side) {
        if (log != null && view != null && side != null) log.turn(view.geometry, side.geometry);
        view = side;
    }

    public Tile tile(int x, int y) {
        return cells[indexOf(x, y, view)];
    }

    public void clear() {
        Arrays.fill(cells, null);
    }

    public void addTile(Tile tile) {
        cells[indexOf(tile.x, tile.y, Side.NORTH)] = tile;
    }

    /** Neither the path nor that the tile is still on the board is checked. */
    public void move(int x, int y, Tile tile) {
        if (log == null) {
            place(x, y, tile);
            return;
        }
        int[] from = tile == null ? MoveLog.NOWHERE : new int[] { tile.x, tile.y };
        log.note(this, tile == null ? 0 : tile.value(), from, new int[] { x, y }, () -> place(x, y, tile));
    }

    public void resetMerged() {
        for (Tile tile : cells) {
            if (tile != null) tile.isMerged = false;
        }
    }

    /** True if the tile merged. One that only slides loses the mark of an earlier merge. */
    final boolean place(int x, int y, Tile tile) {
        if (tile == null) throw ownCellMerges ? BoardErrors.noTile() : BoardErrors.noTileAsArgument();
        int to = indexOf(x, y, view);
        int from = indexOf(tile.x, tile.y, Side.NORTH);
        if (from == to && !ownCellMerges) return false;

        Tile target = cells[to];
        boolean merges = target != null;
        if (merges && target.value() != tile.value()) throw BoardErrors.differentTileAsArgument(
            tile.value(),
            target.value(),
            x,
            y
        );
        cells[from] = null;
        cells[to] = Tile.create(merges ? 2 * tile.value() : tile.value(), to % edge, to / edge);
        cells[to].isMerged = merges;
        tile.isMerged = merges;
        return merges;
    }

    private int indexOf(int x, int y, Side side) {
        if (x < 0 || x >= edge || y < 0 || y >= edge) throw BoardErrors.offBoard(x, y, edge);
        if (side == null) throw BoardErrors.noSide();
        return side.geometry.row(x, y, edge) * edge + side.geometry.col(x, y, edge);
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder("\n[\n");
        for (int y = edge - 1; y >= 0; y--) {
            for (int x = 0; x < edge; x++) text.append(
                String.format("|%4s", tile(x, y) == null ? "" : tile(x, y).value())
            );
            text.append("|\n");
        }
        return text.toString();
    }
}
