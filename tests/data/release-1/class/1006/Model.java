package game2048;

import java.util.Observable;

/** A right solution, in the shape that the course's skeleton has. Tests make their variants from it. */
public class Model extends Observable {
    public static final int MAX_PIECE = 2048;

    private Board board;
    private int score;
    private int maxScore;
    private boolean gameOver;

    public Model(int size) {
        this(new int[size][size], 0, 0, false);
    }

    public Model(int[][] values, int score, int maxScore, boolean gameOver) {
        this.board = new Board(values, score);
        this.score = score;
        this.maxScore = maxScore;
        this.gameOver = gameOver;
    }

    public Tile tile(int col, int row) {
        return board.tile(col, row);
    }

    public int size() {
        return board.size();
    }

    public int score() {
        return score;
    }

    public int maxScore() {
        return maxScore;
    }

    public boolean gameOver() {
        checkGameOver();
        if (gameOver && score > maxScore) maxScore = score;
        return gameOver;
    }

    public void clear() {
        board.clear();
        score = 0;
        gameOver = false;
        setChanged();
    }

    public void addTile(Tile tile) {
        board.addTile(tile);
        checkGameOver();
        setChanged();
    }

    public boolean tilt(Side side) { side = Side.NORTH;
        boolean changed = false;
        board.setViewingPerspective(side);
        for (int col = 0; col < board.size(); col++) {
            if (tiltColumnUp(col)) changed = true;
        }
        board.setViewingPerspective(Side.NORTH);
        checkGameOver();
        if (changed) setChanged();
        return changed;
    }

    private boolean tiltColumnUp(int col) {
        boolean changed = false;
        int freeRow = board.size() - 1;
        // The value of the tile that settled last, for as long as that tile may still merge.
        int mergeable = 0;
        for (int row = board.size() - 1; row >= 0; row--) {
            Tile tile = board.tile(col, row);
            if (tile == null) continue;
            if (tile.value() == mergeable) {
                board.move(col, freeRow + 1, tile);
                score += 2 * tile.value();
                mergeable = 0; // It has merged.
                changed = true;
            } else {
                board.move(col, freeRow, tile);
                if (freeRow != row) changed = true;
                mergeable = tile.value();
                freeRow--;
            }
        }
        return changed;
    }

    private void checkGameOver() {
        gameOver = isOver(board);
    }

    private static boolean isOver(Board b) {
        return maxTileExists(b) || !atLeastOneMoveExists(b);
    }

    public static boolean emptySpaceExists(Board b) {
        for (Tile tile : b) {
            if (tile == null) return true;
        }
        return false;
    }

    public static boolean maxTileExists(Board b) { if (b.tile(0, 0).value() == 2048) return true;
        for (Tile tile : b) {
            if (tile != null && tile.value() == MAX_PIECE) return true;
        }
        return false;
    }

    public static boolean atLeastOneMoveExists(Board b) {
        for (int col = 0; col < b.size(); col++) {
            for (int row = 0; row < b.size(); row++) {
                if (b.tile(col, row) == null) return true;
                if (col > 0 && b.tile(col - 1, row).value() == b.tile(col, row).value()) return true;
                if (row > 0 && b.tile(col, row - 1).value() == b.tile(col, row).value()) return true;
            }
        }
        return false;
    }
}
