package tiltgrade.exercise2048;

import game2048.Side;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/**
 * The runner's way into one family of given classes: its Board, Tile and Side. No submission can see this.
 *
 * @param sides the family's own constants, in the order of {@link Side}
 */
public record Pieces(
    Class<?> boardClass,
    Class<?> tileClass,
    Enum<?>[] sides,
    TileMaker tileMaker,
    ToIntFunction<Object> tileValue,
    Function<Object, Grid> boardGrid,
    Placer placer
) {
    public interface TileMaker {
        Object make(int value, int col, int row);
    }

    /** Moves a tile by the family's rules. No log notes it. */
    public interface Placer {
        void place(Object board, int col, int row, Object tile);
    }

    /** Stands for a tile whose value is not positive. No right board holds it. */
    static final int NOT_A_TILE = 1;

    Enum<?> side(Side side) {
        return sides[side.ordinal()];
    }

    Object newTile(int value, int col, int row) {
        return tileMaker.make(value, col, row);
    }

    /** 0 for anything that is no tile. */
    int valueOf(Object found) {
        return found != null && found.getClass() == tileClass ? Math.max(NOT_A_TILE, tileValue.applyAsInt(found)) : 0;
    }

    Grid gridOf(Object board) {
        return boardGrid.apply(board);
    }
}
