package tiltgrade.exercise2048;

import game2048.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tiltgrade.guest.Guard;
import tiltgrade.run.Case;

/** One question for a task. A predicate has no sides. {@code events} has a list for each call. */
record BoardCase(
    int[][] board,
    long startScore,
    long bestScore,
    List<Side> sides,
    List<List<Event>> events
) implements Case {
    /** Something that the rest of a program does just before a call. */
    sealed interface Event {}

    record Add(int value, int col, int row) implements Event {}

    record Move(int fromCol, int fromRow, int col, int row) implements Event {}

    record OtherModel(int[][] board, Side side) implements Event {}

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
        long bestScore = json.get("bestScore") instanceof Long best ? best : 0;
        return new BoardCase(readBoard(json.get("board")), (Long) json.get("startScore"), bestScore, sides, events);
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
        int[][] copy = board.clone();
        for (int row = 0; row < copy.length; row++) copy[row] = copy[row].clone();
        return copy;
    }
}
