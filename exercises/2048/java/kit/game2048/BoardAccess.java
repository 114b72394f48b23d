package game2048;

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
}
