package game2048rendering;

/** An edge of the board. From 2024 on it has no methods that a solution can use. */
public enum Side {
    NORTH,
    EAST,
    SOUTH,
    WEST;

    /** The same side of the earlier terms, which knows where each cell is when seen from there. */
    final game2048.Side geometry = game2048.Side.values()[ordinal()];
}
