package tiltgrade.run;

import game2048.Board;
import game2048.Insides;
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
        if (trace != null) trace.watch(board);
        Guard.beginCall(board.size());
        Object answer = Subject.describe(predicate.invoke(null, board), predicate.getReturnType());
        Subject.requireNotHalted();
        int[][] after = Insides.rows(board);
        outcomes.add(
            new Outcome(
                answer,
                null,
                Insides.perspective(board),
                Arrays.deepEquals(after, question.board()) ? null : after
            )
        );
    }
}
