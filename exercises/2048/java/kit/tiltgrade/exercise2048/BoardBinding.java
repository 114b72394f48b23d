package tiltgrade.exercise2048;

import java.util.Map;
import java.util.regex.Pattern;
import tiltgrade.Binding;
import tiltgrade.Setup;
import tiltgrade.common.Message;
import tiltgrade.compile.Source;
import tiltgrade.run.Case;

/** What the bindings of all the terms share. */
abstract class BoardBinding implements Binding {

    /** The compiler's words for a member that a given class lacks or hides. */
    private static final Pattern IN_GIVEN_CLASS = Pattern.compile(
        "(location: .*|access in )game2048\\w*\\.(Board|Tile|Side|Main)\\b"
    );

    @Override
    public Case readCase(Map<?, ?> json) {
        return BoardCase.read(json);
    }

    @Override
    public boolean isStub(Setup.Task task, Source entry) {
        return Stubs.isStub(task.method(), entry);
    }

    @Override
    public Message givenName() {
        return Message.of("2048.java.the-board");
    }

    @Override
    public Message compileError(String words) {
        return IN_GIVEN_CLASS.matcher(words).find()
            ? Message.of("2048.java.given-class-changed", "error", words)
            : Message.verbatim(words);
    }

    @Override
    public boolean handsOn(String method) {
        return method.equals("tile") || method.equals("addTile");
    }

    /** Only the JVM's own words tell which class the null should have been. */
    @Override
    public String kindOf(Throwable thrown, String message) {
        boolean needsTile =
            message.startsWith("Cannot invoke \"game2048.Tile.") ||
            message.startsWith("Cannot invoke \"game2048rendering.Tile.");
        return thrown instanceof NullPointerException && needsTile ? "empty-cell" : "other";
    }

    static boolean isPredicate(Setup.Task task) {
        return GivenCode.PREDICATES.contains(task.method());
    }
}
