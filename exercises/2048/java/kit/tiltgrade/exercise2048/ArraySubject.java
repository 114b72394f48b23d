package tiltgrade.exercise2048;

import game2048.Side;
import game2048rendering.BoardAccess;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import tiltgrade.common.Json;
import tiltgrade.run.Case;
import tiltgrade.run.Missing;
import tiltgrade.run.Subject;

/** Calls a static method on a board that is an array, and reads the array afterwards. */
final class ArraySubject implements Subject {

    private static final Class<?> BOARD = int[][].class;

    private final String name;
    private final Method method;

    ArraySubject(Class<?> logic, String name) throws Missing {
        this.name = name;
        method = switch (name) {
            case "tilt" -> find(logic, "void tilt(int[][] board, Side side)", BOARD, game2048rendering.Side.class);
            case "tiltUp" -> find(logic, "void tiltUp(int[][] board)", BOARD);
            case "tiltColumn" -> find(logic, "void tiltColumn(int[][] board, int c)", BOARD, int.class);
            default -> find(
                logic,
                "int " + name + "(int[][] board, int r, int c, int minR)",
                BOARD,
                int.class,
                int.class,
                int.class
            );
        };
    }

    private Method find(Class<?> logic, String heading, Class<?>... parameters) throws Missing {
        Method found = Members.method(logic, name, parameters);
        if (found == null || !Modifier.isStatic(found.getModifiers())) throw Missing.method(
            logic,
            name,
            "public static " + heading
        );
        return found;
    }

    @Override
    public void run(Case asked, List<Json.Writable> outcomes) throws ReflectiveOperationException {
        BoardCase question = (BoardCase) asked;
        int[][] board = BoardCase.copyOf(question.board());
        for (int call = 0; call < question.calls(); call++) {
            for (BoardCase.Event event : question.events().get(call)) {
                if (event instanceof BoardCase.Add add) board[board.length - 1 - add.row()][add.col()] = add.value();
                if (event instanceof BoardCase.OtherModel other) call(
                    BoardCase.copyOf(other.board()),
                    other.side(),
                    null
                );
            }
            Object returned = call(
                board,
                question.sides().get(call),
                question.targets().isEmpty() ? null : question.targets().get(call)
            );
            outcomes.add(new Outcome(null, null, null, returned, Side.NORTH, valuesOf(board)));
        }
    }

    /** Gives what was returned, for the one method that returns something. */
    private Object call(int[][] board, Side side, BoardCase.Target target) throws ReflectiveOperationException {
        BoardCase.beginCall(board.length);
        Object[] args = switch (name) {
            case "tilt" -> new Object[] { board, BoardAccess.PIECES.side(side) };
            case "tiltUp" -> new Object[] { board };
            case "tiltColumn" -> new Object[] { board, target.col() };
            default -> new Object[] { board, target.row(), target.col(), target.minRow() };
        };
        Object returned = method.invoke(null, args);
        Subject.requireNotHalted();
        if (name.startsWith("tilt")) return null;
        return returned instanceof Integer
            ? returned
            : String.valueOf(Outcome.describe(returned, method.getReturnType()));
    }

    /** A copy. The code may have put a row of another length in, or none. */
    private static int[][] valuesOf(int[][] board) {
        int[][] rows = new int[board.length][board.length];
        for (int r = 0; r < rows.length; r++) {
            boolean isWhole = board[r] != null && board[r].length == rows.length;
            for (int c = 0; c < rows.length; c++) rows[r][c] =
                isWhole && board[r][c] >= 0 ? board[r][c] : Pieces.NOT_A_TILE;
        }
        return rows;
    }
}
