package tiltgrade.exercise2048;

import game2048rendering.Board;
import game2048rendering.BoardAccess;
import game2048rendering.Side;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import tiltgrade.common.Message;
import tiltgrade.run.Missing;
import tiltgrade.run.Subject;

/** The terms of 2024, whose model is in {@code game2048logic}. Its predicates are not static, and it has two helpers. */
public final class Spring2024 extends BoardBinding {

    private static final List<String> GIVEN = List.of(
        "game2048rendering/Board",
        "game2048rendering/Tile",
        "game2048rendering/Side"
    );

    private boolean ownCellMerges;

    @Override
    public void configure(Map<?, ?> options) {
        ownCellMerges = Boolean.TRUE.equals(options.get("ownCellMerges"));
    }

    @Override
    public List<String> givenClasses() {
        return GIVEN;
    }

    @Override
    public Subject open(Class<?> model, Subject.Context context) throws Missing {
        BoardAccess.setOwnCellMerges(ownCellMerges);
        Constructor<?> made = Members.constructor(model, int[][].class, int.class);
        if (made == null) throw Missing.constructor(model, "Model(int[][] values, int score)");
        if (isPredicate(context.task())) return predicate(model, made, context);
        TiltSubject.Maker maker = (values, score, bestScore) -> made.newInstance(values, score);
        return new TiltSubject(model, BoardAccess.PIECES, maker, mover(model, context.task().method()), context);
    }

    private static Subject predicate(Class<?> model, Constructor<?> made, Subject.Context context) throws Missing {
        String name = context.task().method();
        Method predicate = Members.required(model, "public boolean " + name + "()", name);
        Field board = Members.board(model, Board.class);
        if (board == null) throw new Missing("board", Message.of("2048.java.lacks-board"));
        PredicateSubject.Setting setting = values -> {
            Object self = made.newInstance(values, 0);
            return new PredicateSubject.Asked(Objects.requireNonNull(board.get(self), "board is null"), self);
        };
        return new PredicateSubject(predicate, BoardAccess.PIECES, setting, context);
    }

    private static TiltSubject.Mover mover(Class<?> model, String name) throws Missing {
        if (name.equals("tilt")) return tilt(model);
        if (name.equals("tiltColumn")) {
            Method column = Members.required(model, "public void tiltColumn(int x)", name, int.class);
            return (self, side, target) -> call(column, self, target.col());
        }
        Method tile = Members.required(model, "public void " + name + "(int x, int y)", name, int.class, int.class);
        return (self, side, target) -> call(tile, self, target.col(), target.y());
    }

    /** The course tilts through the given {@code tiltWrapper}, and most solutions rely on it to forget the last merges. */
    private static TiltSubject.Mover tilt(Class<?> model) throws Missing {
        Members.required(model, "public void tilt(Side side)", "tilt", Side.class);
        Method wrapper = Members.required(model, "public void tiltWrapper(Side side)", "tiltWrapper", Side.class);
        return (self, side, target) -> call(wrapper, self, BoardAccess.PIECES.side(side));
    }

    /** Nothing is asked of what these methods return. */
    private static Object call(Method method, Object self, Object... args) throws ReflectiveOperationException {
        method.invoke(self, args);
        return null;
    }
}
