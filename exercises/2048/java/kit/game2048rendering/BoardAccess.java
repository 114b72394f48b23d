package game2048rendering;

import tiltgrade.exercise2048.MoveLog;
import tiltgrade.exercise2048.Pieces;

/** The runner's way into the classes of this package. */
public final class BoardAccess implements Pieces {

    public static final BoardAccess PIECES = new BoardAccess();

    private BoardAccess() {}

    /** Sets, for all boards, whether a tile that is moved onto its own cell merges with itself. */
    public static void setOwnCellMerges(boolean merges) {
        Board.ownCellMerges = merges;
    }

    @Override
    public Class<?> boardClass() {
        return Board.class;
    }

    @Override
    public Class<?> tileClass() {
        return Tile.class;
    }

    @Override
    public Enum<?> side(game2048.Side side) {
        return Side.valueOf(side.name());
    }

    @Override
    public Object newTile(int value, int col, int row) {
        return Tile.create(value, col, row);
    }

    @Override
    public int valueOf(Object found) {
        return found instanceof Tile tile ? Math.max(NOT_A_TILE, tile.value()) : 0;
    }

    @Override
    public int size(Object board) {
        return ((Board) board).edge;
    }

    @Override
    public int[][] rows(Object board) {
        int size = size(board);
        int[][] rows = new int[size][size];
        for (int at = 0; at < size * size; at++) rows[size - 1 - at / size][at % size] = valueOf(
            ((Board) board).cells[at]
        );
        return rows;
    }

    @Override
    public game2048.Side perspective(Object board) {
        Side view = ((Board) board).view;
        return view == null ? game2048.Side.SOUTH : view.geometry;
    }

    @Override
    public void faceNorth(Object board) {
        ((Board) board).view = Side.NORTH;
    }

    @Override
    public void add(Object board, int value, int col, int row) {
        ((Board) board).addTile(Tile.create(value, col, row));
    }

    @Override
    public void move(Object board, int fromCol, int fromRow, int col, int row) {
        ((Board) board).place(col, row, ((Board) board).tile(fromCol, fromRow));
    }

    @Override
    public void watch(Object board, MoveLog log) {
        ((Board) board).log = log;
    }
}
