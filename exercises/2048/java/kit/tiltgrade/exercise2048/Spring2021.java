package tiltgrade.exercise2048;

import game2048.Board;
import game2048.BoardAccess;
import game2048.Side;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Map;
import tiltgrade.Setup;
import tiltgrade.check.ClassView;
import tiltgrade.check.Redirect;
import tiltgrade.run.Missing;
import tiltgrade.run.Subject;

/** 2048 in the package {@code game2048}, as CS61B set it in Spring 2021 and in the summers up to 2023. */
public class Spring2021 extends BoardBinding {

    private static final List<String> GIVEN = List.of(
        "game2048/Board",
        "game2048/Tile",
        "game2048/Side",
        "game2048/Main"
    );

    private int winningTile;

    @Override
    public void configure(Map<?, ?> options) {
        winningTile = options.get("winningTile") instanceof Long value ? value.intValue() : 2048;
    }

    @Override
    public Subject open(Class<?> model, Subject.Context context) throws Missing {
        if (isPredicate(context.task())) return predicate(model, context);
        GameOver.winningTile = winningTile;
        Method tilt = Members.required(
            model,
            "public " + (asksForChanged() ? "boolean" : "void") + " tilt(Side side)",
            "tilt",
            Side.class
        );
        TiltSubject.Mover mover = (self, side, target) -> {
            Object returned = tilt.invoke(self, side);
            return asksForChanged() ? Outcome.describe(returned, tilt.getReturnType()) : null;
        };
        return new TiltSubject(model, BoardAccess.PIECES, maker(model), mover, context);
    }

    /** Whether {@code tilt} has to say if it changed the board. */
    boolean asksForChanged() {
        return true;
    }

    TiltSubject.Maker maker(Class<?> model) throws Missing {
        Constructor<?> made = Members.constructor(model, int[][].class, int.class, int.class, boolean.class);
        if (made == null) throw Missing.constructor(
            model,
            "Model(int[][] values, int score, int maxScore, boolean gameOver)"
        );
        return (values, score, bestScore) -> made.newInstance(values, score, bestScore, false);
    }

    private static Subject predicate(Class<?> model, Subject.Context context) throws Missing {
        String name = context.task().method();
        Method predicate = Members.method(model, name, Board.class);
        if (predicate == null || !Modifier.isStatic(predicate.getModifiers())) {
            throw Missing.method(model, name, "public static boolean " + name + "(Board b)");
        }
        PredicateSubject.Setting setting = values -> {
            Board board = new Board(values);
            return new PredicateSubject.Asked(board, null, board);
        };
        return new PredicateSubject(predicate, BoardAccess.PIECES, setting, context);
    }

    @Override
    public List<String> givenClasses() {
        return GIVEN;
    }

    /** The given code stops compiling when a predicate is deleted or misspelt, which must not cost tilt. */
    @Override
    public boolean isDispensable(String method, String code) {
        return GivenCode.checksGameOver(method, code);
    }

    @Override
    public List<Redirect> redirects(Setup.Task task, ClassView model) {
        return isPredicate(task) ? List.of() : GivenCode.redirects(model);
    }
}
