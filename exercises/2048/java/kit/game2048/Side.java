package game2048;

/** An edge of the board. Seen from a side, the board looks as if that side were north. */
public enum Side {
    NORTH,
    EAST,
    SOUTH,
    WEST;

    // Public, because a submission has a class loader of its own and so shares this package in name only.
    public static Side opposite(Side side) {
        return side == NORTH ? SOUTH : side == SOUTH ? NORTH : side == EAST ? WEST : EAST;
    }

    /** The true column of the cell that is (c, r) when seen from this side. */
    public int col(int c, int r, int size) {
        return this == NORTH ? c : this == EAST ? r : this == SOUTH ? size - 1 - c : size - 1 - r;
    }

    /** The true row of the cell that is (c, r) when seen from this side. */
    public int row(int c, int r, int size) {
        return this == NORTH ? r : this == EAST ? size - 1 - c : this == SOUTH ? size - 1 - r : c;
    }
}
