// Java submissions, made from one right solution. The benchmark uses them too.
import { readFileSync } from "node:fs";
import { packagePath } from "../../grader/common/package.js";

export const RIGHT = readFileSync(packagePath("tests", "data", "java", "right", "game2048", "Model.java"), "utf8");

/** The source with one piece of text replaced. A piece that is not there is the test's own mistake. */
export function edited(from: string, to: string, source = RIGHT) {
  if (!source.includes(from)) throw new Error(`The source does not hold: ${from}`);
  return source.replace(from, () => to);
}

function headingOf(method: string, source: string) {
  const heading = new RegExp(`boolean ${method}\\(\\w+ \\w+\\) \\{`).exec(source);
  if (heading === null) throw new Error(`The source has no ${method}.`);
  return heading[0];
}

/** The source with this code at the start of a method, on the line of its heading. */
export function startingWith(method: string, code: string, source = RIGHT) {
  return edited(headingOf(method, source), `${headingOf(method, source)} ${code}`, source);
}

export function withBody(method: string, body: string, source = RIGHT) {
  const start = source.indexOf(headingOf(method, source)) + headingOf(method, source).length;
  return `${source.slice(0, start)}\n${body}${source.slice(source.indexOf("\n    }\n", start))}`;
}

/** These keep the line numbers. */
export function withMembers(members: string, source = RIGHT) {
  return edited("MAX_PIECE = 2048;", `MAX_PIECE = 2048; ${members}`, source);
}

export function importing(names: string[], source = RIGHT) {
  return edited("package game2048;", `package game2048; ${names.map((name) => `import ${name};`).join(" ")}`, source);
}

export const UNTOUCHED = ["emptySpaceExists", "maxTileExists", "atLeastOneMoveExists"].reduce(
  (source, task) => withBody(task, "        // To be written.\n        return false;", source),
  withBody(
    "tilt",
    "boolean changed;\nchanged = false;\n// To be written.\ncheckGameOver();\nif (changed) {\nsetChanged();\n}\nreturn changed;",
    withBody("tiltColumnUp", "return false;"),
  ),
);

const STREAMS = importing(
  ["java.util.*", "java.util.stream.*"],
  withBody(
    "emptySpaceExists",
    "return StreamSupport.stream(b.spliterator(), false).anyMatch(Objects::isNull);",
    withBody(
      "tiltColumnUp",
      `int top = size() - 1;
      Deque<Tile> tiles = IntStream.rangeClosed(0, top).mapToObj(row -> board.tile(col, top - row))
          .filter(Objects::nonNull).collect(Collectors.toCollection(ArrayDeque::new));
      boolean changed = false;
      for (int row = top; !tiles.isEmpty(); row--) {
        Tile first = tiles.poll();
        board.move(col, row, first);
        changed |= first.distToNext() > 0;
        if (Optional.ofNullable(tiles.peek()).filter(next -> next.value() == first.value()).isPresent()) {
          changed |= board.move(col, row, tiles.poll());
          score += first.next().next().value();
        }
      }
      return changed;`,
    ),
  ),
);

const NEW_BOARD = withMembers(
  `private record Cell(int row, int col) {}
  private Cell cell(Side side, int lane, int depth) {
    int far = size() - 1 - depth;
    return switch (side) {
      case NORTH -> new Cell(depth, lane);
      case SOUTH -> new Cell(far, lane);
      case WEST -> new Cell(lane, depth);
      case EAST -> new Cell(lane, far);
    };
  }`,
  withBody(
    "tilt",
    `int n = size();
    int[][] values = new int[n][n];
    for (int lane = 0; lane < n; lane++) {
      java.util.List<Integer> line = new java.util.ArrayList<>();
      for (int depth = 0; depth < n; depth++) {
        Cell at = cell(side, lane, depth);
        if (tile(at.col(), n - 1 - at.row()) != null) line.add(tile(at.col(), n - 1 - at.row()).value());
      }
      for (int depth = 0; depth < line.size(); depth++) {
        if (depth + 1 < line.size() && line.get(depth).equals(line.get(depth + 1))) {
          line.set(depth, 2 * line.remove(depth + 1));
          score += line.get(depth);
        }
        values[cell(side, lane, depth).row()][cell(side, lane, depth).col()] = line.get(depth);
      }
    }
    String before = board.toString();
    board = new Board(values, score);
    checkGameOver();
    setChanged();
    return !before.equals(board.toString());`,
  ),
);

const STEP_BY_STEP = withBody(
  "tiltColumnUp",
  `boolean changed = false;
  java.util.Set<Tile> merged = new java.util.HashSet<>();
  for (int start = size() - 2; start >= 0; start--) {
    for (int row = start; row < size() - 1 && board.tile(col, row) != null; row++) {
      Tile tile = board.tile(col, row), above = board.tile(col, row + 1);
      if (above != null && (above.value() != tile.value() || merged.contains(above))) break;
      changed = true;
      if (!board.move(col, row + 1, tile)) continue;
      merged.add(board.tile(col, row + 1));
      score += 2 * tile.value();
      break;
    }
  }
  return changed;`,
);

const CATCHES_THE_EDGE = withMembers(
  `private static int valueAt(Board b, int col, int row) {
    try { return b.tile(col, row).value(); } catch (ArrayIndexOutOfBoundsException | NullPointerException e) { return -1; }
  }`,
  withBody(
    "atLeastOneMoveExists",
    `if (emptySpaceExists(b)) return true;
    for (Tile t : b) {
      if (t.value() == valueAt(b, t.col() + 1, t.row()) || t.value() == valueAt(b, t.col(), t.row() - 1)) return true;
    }
    return false;`,
  ),
);

export const RIGHT_STYLES = {
  plain: RIGHT,
  streams: STREAMS,
  "new-board": NEW_BOARD,
  "step-by-step": STEP_BY_STEP,
  "catches-the-edge": CATCHES_THE_EDGE,
};

/** By the id of their mistake. */
export const WRONG = {
  "merges-twice": edited("mergeable = 0; // It has merged.", "mergeable = 2 * tile.value();"),
  "reports-change-without-moving": edited("if (freeRow != row) changed = true;", "changed |= row < size() - 1;"),
  "wrong-score": edited("score += 2 * tile.value();", "score += tile.value();"),
  "perspective-not-reset": edited("board.setViewingPerspective(Side.NORTH);", ""),
  "fixed-size": edited("int freeRow = board.size() - 1;", "int freeRow = 3;"),
  "misses-pairs": edited("if (row > 0 && b.tile", "if (row > 0 && col > 0 && b.tile"),
  "reads-empty-cell": edited("tile != null && tile.value() == MAX_PIECE", "tile.value() == MAX_PIECE"),
  "off-board": edited("if (col > 0 && b.tile", "if (b.tile"),
  "moves-onto-different-tile": edited("tile.value() == mergeable", "mergeable > 0"),
};
