package game2048;

import tiltgrade.exercise2048.BoardErrors;

/** A value at a true position. Neither changes: a move makes another tile, which is this one's successor. */
public final class Tile {

    private final int value;
    private final int col;
    private final int row;
    private Tile successor = this;

    private Tile(int value, int col, int row) {
        this.value = value;
        this.col = col;
        this.row = row;
    }

    public static Tile create(int value, int col, int row) {
        return new Tile(value, col, row);
    }

    public int value() {
        return value;
    }

    public int col() {
        return col;
    }

    public int row() {
        return row;
    }

    public Tile next() {
        return successor;
    }

    /** Fall 2023 has this in place of {@code move} and {@code merge}. */
    public void setNext(Tile other) {
        successor = other == null ? this : other;
    }

    public Tile move(int col, int row) {
        successor = new Tile(value, col, row);
        return successor;
    }

    public Tile merge(int col, int row, Tile other) {
        if (other.value() != value) throw BoardErrors.differentTile(value, other.value(), col, row);
        successor = new Tile(2 * value, col, row);
        other.successor = successor;
        return successor;
    }

    public int distToNext() {
        return Math.max(Math.abs(successor.col - col), Math.abs(successor.row - row));
    }

    @Override
    public String toString() {
        return value + "@(" + col + ", " + row + ")";
    }
}
