package game2048rendering;

import tiltgrade.exercise2048.Pieces;

/** Hands the runner what only this package can reach. */
public final class BoardAccess {

    public static final Pieces PIECES = new Pieces(
        Board.class,
        Tile.class,
        Side.values(),
        Tile::create,
        tile -> ((Tile) tile).value(),
        board -> ((Board) board).grid,
        (board, col, row, tile) -> ((Board) board).place(col, row, (Tile) tile)
    );

    private BoardAccess() {}

    /** Sets, for all boards, whether a tile that is moved onto its own cell merges with itself. */
    public static void setOwnCellMerges(boolean merges) {
        Board.ownCellMerges = merges;
    }
}
