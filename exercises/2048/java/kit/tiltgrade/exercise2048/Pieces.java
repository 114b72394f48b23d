package tiltgrade.exercise2048;

import game2048.Side;

/**
 * The runner's way into one family of given classes: its Board, Tile and Side. Cells are true ones, whatever the
 * perspective. No submission can see a class that implements this.
 */
public interface Pieces {
    /** Stands for a tile whose value is not positive. No right board holds it. */
    int NOT_A_TILE = 1;

    Class<?> boardClass();

    Class<?> tileClass();

    /** The family's own constant for a side. */
    Enum<?> side(Side side);

    Object newTile(int value, int col, int row);

    /** 0 for anything that is no tile. */
    int valueOf(Object tile);

    int size(Object board);

    /** The values as they are drawn. */
    int[][] rows(Object board);

    /** A perspective of null is never taken as right. */
    Side perspective(Object board);

    void faceNorth(Object board);

    void add(Object board, int value, int col, int row);

    /** On a board that faces north. No log notes it. */
    void move(Object board, int fromCol, int fromRow, int col, int row);

    /** From now on, each call of {@code move} on the board goes through the log. */
    void watch(Object board, MoveLog log);
}
