package game2048;

/** Stands in for the class that opens the course's window, whose constants some solutions use. */
public final class Main {

    public static final int BOARD_SIZE = 4;
    public static final double TILE2_PROBABILITY = 0.9;

    private Main() {}
}
