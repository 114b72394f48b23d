package tiltgrade.exercise2048;

import java.util.List;
import tiltgrade.common.Message;
import tiltgrade.run.Missing;
import tiltgrade.run.Subject;

/** The terms from 2025 on, whose {@code GameLogic} has static methods that change an array in place. */
public final class Spring2025 extends BoardBinding {

    private static final List<String> GIVEN = List.of("game2048logic/MatrixUtils", "game2048rendering/Side");

    @Override
    public List<String> givenClasses() {
        return GIVEN;
    }

    @Override
    public Subject open(Class<?> logic, Subject.Context context) throws Missing {
        return new ArraySubject(logic, context.task().method());
    }

    /** Nearly every array in these solutions is the board or as long as its side. */
    @Override
    public String kindOf(Throwable thrown, String message) {
        return thrown instanceof ArrayIndexOutOfBoundsException ? "off-board" : "other";
    }

    @Override
    public Message compileError(String words) {
        return words.contains("game2048logic.MatrixUtils")
            ? Message.of("2048.java.matrix-utils-changed", "error", words)
            : super.compileError(words);
    }
}
