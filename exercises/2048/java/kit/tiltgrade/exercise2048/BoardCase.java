package tiltgrade.exercise2048;

import game2048.Side;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import tiltgrade.guest.Guard;
import tiltgrade.run.Case;

/** One question for a task. A predicate has no sides. {@code events} has a list for each call, and so has
 * {@code targets} in the case of a helper method. */
record BoardCase(
    int[][] board,
    long startScore,
    long bestScore,
    List<Side> sides,
    List<List<Event>> events,
    List<Target> targets
) implements Case {
    /** Something that the rest of a program does just before a call. */
    sealed interface Event {}

    record Add(int value, int col, int row) implements Event {}

    record Move(int fromCol, int fromRow, int col, int row) implements Event {}

    record OtherModel(int[][] board, Side side) implements Event {}

    /** The column, and perhaps the tile, that a helper method is called for. {@code row} counts from the top, {@code y} from the bottom. */
    record Target(int col, int row, int y, int minRow) {}

    @Override
    public int calls() {
        return events.size();
    }

    /** Gives the next call its budget, which grows with the board. */
    static void beginCall(int size) {
        Guard.beginCall(Math.max(Guard.USUAL_STEPS, 1000L * size * size * size * size));
    }

    static BoardCase read(Map<?, ?> json) {
        List<Side> sides = new ArrayList<>();
        for (Object side : (List<?>) json.get("sides")) sides.add(Side.valueOf((String) side));
        List<List<Event>> events = new ArrayList<>();
        if (json.get("events") instanceof List<?> calls) {
            for (Object call : calls) {
                List<Event> before = new ArrayList<>();
                for (Object event : (List<?>) call) before.add(readEvent((Map<?, ?>) event));
                events.add(before);
            }
        }
        while (events.size() < Math.max(1, sides.size())) events.add(List.of());
        List<Target> targets = new ArrayList<>();
        if (json.get("targets") instanceof List<?> all) {
            int last = ((List<?>) json.get("board")).size() - 1;
            for (Object each : all) {
                int row = numberIn(each, "row");
                targets.add(new Target(numberIn(each, "col"), row, last - row, numberIn(each, "minRow")));
            }
        }
        long bestScore = json.get("bestScore") instanceof Long best ? best : 0;
        return new BoardCase(
            readBoard(json.get("board")),
            (Long) json.get("startScore"),
            bestScore,
            sides,
            events,
            targets
        );
    }

    private static int numberIn(Object json, String name) {
        return ((Map<?, ?>) json).get(name) instanceof Long number ? number.intValue() : 0;
    }

    private static Event readEvent(Map<?, ?> json) {
        if (json.get("kind").equals("add")) {
            int[] cell = readNumbers(json.get("cell"));
            return new Add(((Long) json.get("value")).intValue(), cell[0], cell[1]);
        }
        if (json.get("kind").equals("move")) {
            int[] from = readNumbers(json.get("from"));
            int[] to = readNumbers(json.get("to"));
            return new Move(from[0], from[1], to[0], to[1]);
        }
        return new OtherModel(readBoard(json.get("board")), Side.valueOf((String) json.get("side")));
    }

    private static int[][] readBoard(Object json) {
        List<?> rows = (List<?>) json;
        int[][] board = new int[rows.size()][];
        for (int row = 0; row < board.length; row++) board[row] = readNumbers(rows.get(row));
        return board;
    }

    private static int[] readNumbers(Object json) {
        List<?> values = (List<?>) json;
        int[] numbers = new int[values.size()];
        for (int at = 0; at < numbers.length; at++) numbers[at] = ((Long) values.get(at)).intValue();
        return numbers;
    }

    /** Cases are kept for the next submission, so one is never handed a board's own array. */
    static int[][] copyOf(int[][] board) {
        int[][] copy = new int[board.length][];
        for (int row = 0; row < copy.length; row++) copy[row] = Arrays.copyOf(board[row], board[row].length);
        return copy;
    }
}
