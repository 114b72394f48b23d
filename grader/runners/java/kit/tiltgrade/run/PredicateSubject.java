package tiltgrade.run;

import game2048.Board;
import game2048.Insides;
import game2048.Tile;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import tiltgrade.guest.Guard;

final class PredicateSubject implements Subject {

    private final Method predicate;

    PredicateSubject(Class<?> model, String task) throws NoSuchMethodException {
        predicate = Members.method(model, task, Board.class);
        if (predicate == null || !Modifier.isStatic(predicate.getModifiers())) {
            throw new NoSuchMethodException("a method \"public static boolean " + task + "(Board b)\"");
        }
    }

    @Override
    public void run(Case question, List<Outcome> outcomes, Trace trace) throws ReflectiveOperationException {
        Board board = new Board(question.board(), 0);
        for (List<Case.Event> events : question.events()) {
            Insides.faceNorth(board);
            for (Case.Event event : events) {
                if (event instanceof Case.Add add) board.addTile(Tile.create(add.value(), add.col(), add.row()));
                if (event instanceof Case.Move move) moveIfPossible(board, move);
            }
            if (trace != null) trace.watch(board);
            outcomes.add(ask(board, question.board()));
        }
    }

    /** It is not possible only where the code has changed the board, which is a fault of the call before. */
    private static void moveIfPossible(Board board, Case.Move move) {
        Tile tile = board.tile(move.fromCol(), move.fromRow());
        Tile target = board.tile(move.col(), move.row());
        if (tile != null && (target == null || target.value() == tile.value())) {
            Insides.place(board, move.col(), move.row(), tile);
        }
    }

    private Outcome ask(Board board, int[][] given) throws ReflectiveOperationException {
        Guard.beginCall(board.size());
        Object answer = Subject.describe(predicate.invoke(null, board), predicate.getReturnType());
        Subject.requireNotHalted();
        int[][] after = Insides.rows(board);
        return new Outcome(answer, null, Insides.perspective(board), Arrays.deepEquals(after, given) ? null : after);
    }
}
