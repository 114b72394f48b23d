package game2048rendering;

/** A value at a true position, and whether a merge made it. A solution cannot see the position. */
public final class Tile {

    final int x;
    final int y;
    boolean isMerged;
    private final int value;

    private Tile(int value, int x, int y) {
        this.value = value;
        this.x = x;
        this.y = y;
    }

    public static Tile create(int value, int x, int y) {
        return new Tile(value, x, y);
    }

    public int value() {
        return value;
    }

    public boolean wasMerged() {
        return isMerged;
    }

    @Override
    public String toString() {
        return value + "@(" + x + ", " + y + ")";
    }
}
