// Right solutions to the other terms' versions. `changed` makes the wrong ones.
import { expect } from "vitest";

export const IN_2024 = "proj0/src/game2048logic/Model.java";
export const IN_2025 = "proj0/src/game2048logic/GameLogic.java";
export const HARD_MODE = "proj0_hardmode/src/game2048logic/GameLogic.java";

export function changed(source: string, ...pairs: [from: string | RegExp, to: string][]) {
  return pairs.reduce((text, [from, to]) => {
    expect(text).toMatch(from);
    return text.replace(from, to);
  }, source);
}

const predicates = (modifier: string, parameter: string, b: string) => `
  public ${modifier} boolean emptySpaceExists(${parameter}) { return holds(${b}, 0); }
  public ${modifier} boolean maxTileExists(${parameter}) { return holds(${b}, 2048); }
  public ${modifier} boolean atLeastOneMoveExists(${parameter}) {
    for (int i = 0; i < ${b}.size(); i++) for (int j = 1; j < ${b}.size(); j++) {
      if (at(${b}, i, j) == at(${b}, i, j - 1) || at(${b}, j, i) == at(${b}, j - 1, i)) return true;
    }
    return holds(${b}, 0);
  }
  static int at(Board b, int x, int y) { return b.tile(x, y) == null ? 0 : b.tile(x, y).value(); }
  static boolean holds(Board b, int value) {
    for (int i = 0; i < b.size() * b.size(); i++) if (at(b, i % b.size(), i / b.size()) == value) return true;
    return false;
  }
  public Tile tile(int x, int y) { return board.tile(x, y); }
  public int score() { return score; }
  public void clear() { board.clear(); }`;

export const OF_2023 = `package game2048;
public class Model {
  private final Board board;
  private int score, maxScore;
  public Model(int[][] rawValues, int score, int maxScore) { board = new Board(rawValues); this.score = score; }
  public void addTile(Tile tile) { board.addTile(tile); checkGameOver(); }
  public boolean gameOver() { return maxTileExists(board) || !atLeastOneMoveExists(board); }
  private void checkGameOver() { if (gameOver()) maxScore = Math.max(score, maxScore); }
  ${predicates("static", "Board b", "b")}
  public void tilt(Side side) {
    board.setViewingPerspective(side);
    for (int x = 0; x < board.size(); x++) {
      for (int top = board.size() - 1, y = top - 1; y >= 0; y--) {
        Tile tile = board.tile(x, y);
        if (tile == null) continue;
        if (at(board, x, top) != 0 && at(board, x, top) != tile.value()) top--;
        if (board.move(x, top, tile)) score += at(board, x, top--);
      }
    }
    board.setViewingPerspective(Side.NORTH);
    checkGameOver();
  }
}`;

export const OF_2022 = OF_2023.replace(
  "public void addTile",
  `public Model(int[][] rawValues, int score, int maxScore, boolean gameOver) { this(rawValues, score, maxScore); }
  public void hotStartAnnounce() {}
  public void addTile`,
).replaceAll(/\bboard\b/g, "_board");

export const OF_2024 = `package game2048logic;
import game2048rendering.*;
public class Model {
  private final Board board;
  private int score;
  public Model(int[][] rawValues, int score) { board = new Board(rawValues); this.score = score; }
  public void addTile(Tile tile) { board.addTile(tile); }
  public Board getBoard() { return board; }
  public void tiltWrapper(Side side) { board.resetMerged(); tilt(side); }
  ${predicates("", "", "board")}
  public void moveTileUpAsFarAsPossible(int x, int y) {
    Tile tile = board.tile(x, y);
    int to = y;
    while (to + 1 < board.size() && at(board, x, to + 1) == 0) to++;
    if (to + 1 < board.size() && at(board, x, to + 1) == tile.value() && !board.tile(x, to + 1).wasMerged()) {
      to++;
      score += 2 * tile.value();
    }
    if (to != y) board.move(x, to, tile);
  }
  public void tiltColumn(int x) {
    for (int y = board.size() - 1; y >= 0; y--) if (board.tile(x, y) != null) moveTileUpAsFarAsPossible(x, y);
  }
  public void tilt(Side side) {
    board.setViewingPerspective(side);
    for (int x = 0; x < board.size(); x++) tiltColumn(x);
    board.setViewingPerspective(Side.NORTH);
  }
}`;

export const OF_2025 = `package game2048logic;
import game2048rendering.Side;
import static game2048logic.MatrixUtils.*;
public class GameLogic {
  public static int moveTileUpAsFarAsPossible(int[][] board, int r, int c, int minR) {
    int value = board[r][c], to = r;
    board[r][c] = 0;
    while (to > minR && board[to - 1][c] == 0) to--;
    if (to > minR && board[to - 1][c] == value) {
      board[to - 1][c] += value;
      return to;
    }
    board[to][c] = value;
    return 0;
  }
  public static void tiltColumn(int[][] board, int c) {
    for (int r = 0, minR = 0; r < board.length; r++) {
      if (board[r][c] != 0) minR = Math.max(minR, moveTileUpAsFarAsPossible(board, r, c, minR));
    }
  }
  public static void tiltUp(int[][] board) {
    for (int c = 0; c < board.length; c++) tiltColumn(board, c);
  }
  public static void tilt(int[][] board, Side side) {
    for (int turn = 0; turn < side.ordinal(); turn++) rotateLeft(board);
    tiltUp(board);
    for (int turn = 0; turn < side.ordinal(); turn++) rotateRight(board);
  }
}`;

export const STUBS_OF_2025 = `package game2048logic;
import game2048rendering.Side;
public class GameLogic {
  public static int moveTileUpAsFarAsPossible(int[][] board, int r, int c, int minR) { return 0; }
  public static void tiltColumn(int[][] board, int c) { return; }
  public static void tiltUp(int[][] board) { return; }
  public static void tilt(int[][] board, Side side) { if (side == Side.EAST) { return; } else { return; } }
}`;
