package tiltgrade.check;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import tiltgrade.check.ClassFile.Declared;
import tiltgrade.check.ConstantPool.Reference;
import tiltgrade.common.Exercise;

/** The course's own code, through which {@code tilt} reaches the predicates. */
final class GivenPath {
    private static final String ASKS_OF_A_BOARD = "(Lgame2048/Board;)Z";

    private GivenPath() {}

    /** {@code checkGameOver()}, and the method to which it hands the board. */
    static List<Declared> in(ClassFile model) {
        List<Declared> path = new ArrayList<>();
        Declared check = model.find(Exercise.GIVEN_CHECK, "()V");
        if (check == null || check.code() == null) return path;
        path.add(check);
        Code code = new Code(model, check);
        for (int pc = 0; pc < code.length(); pc = code.next(pc)) {
            if (!code.usesMember(pc)) continue;
            Reference called = model.pool.reference(code.constant(pc));
            if (asksOfABoard(model, called) && !isPredicate(model, called)) path.add(model.find(called.name(), ASKS_OF_A_BOARD));
        }
        return path;
    }

    static boolean isPredicate(ClassFile model, Reference called) {
        return asksOfABoard(model, called)
                && Exercise.PREDICATES.contains(called.name())
                && Modifier.isStatic((int) (model.find(called.name(), ASKS_OF_A_BOARD).heading() >> 32));
    }

    private static boolean asksOfABoard(ClassFile model, Reference called) {
        return called.owner().equals(model.name)
                && called.descriptor().equals(ASKS_OF_A_BOARD)
                && model.find(called.name(), ASKS_OF_A_BOARD) != null;
    }
}
