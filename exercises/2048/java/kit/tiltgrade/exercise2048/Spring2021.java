package tiltgrade.exercise2048;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import tiltgrade.Binding;
import tiltgrade.Setup;
import tiltgrade.check.ClassView;
import tiltgrade.check.Redirect;
import tiltgrade.common.Message;
import tiltgrade.compile.Source;
import tiltgrade.run.Case;
import tiltgrade.run.Missing;
import tiltgrade.run.Subject;

/** 2048 in the package {@code game2048}, as CS61B set it in Spring 2021. */
public class Spring2021 implements Binding {

    private static final List<String> GIVEN = List.of(
        "game2048/Board",
        "game2048/Tile",
        "game2048/Side",
        "game2048/Main"
    );
    /** The compiler's words for a member that a given class lacks or hides. */
    private static final Pattern IN_GIVEN_CLASS = Pattern.compile(
        "(location: .*|access in )game2048\\.(Board|Tile|Side|Main)\\b"
    );

    @Override
    public Case readCase(Map<?, ?> json) {
        return BoardCase.read(json);
    }

    @Override
    public Subject open(Class<?> model, Subject.Context context) throws Missing {
        return isTilt(context.task()) ? new TiltSubject(model, context) : new PredicateSubject(model, context);
    }

    @Override
    public boolean isStub(Setup.Task task, Source entry) {
        return Stubs.isStub(task.method(), entry.code());
    }

    @Override
    public List<String> givenClasses() {
        return GIVEN;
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

    /** The given code stops compiling when a predicate is deleted or misspelt, which must not cost tilt. */
    @Override
    public boolean isDispensable(String method, String code) {
        return GivenCode.checksGameOver(method, code);
    }

    @Override
    public boolean handsOn(String method) {
        return method.equals("tile") || method.equals("addTile");
    }

    @Override
    public List<Redirect> redirects(Setup.Task task, ClassView model) {
        return isTilt(task) ? GivenCode.redirects(model) : List.of();
    }

    /** Only the JVM's own words tell which class the null should have been. */
    @Override
    public String kindOf(Throwable thrown, String message) {
        return thrown instanceof NullPointerException && message.startsWith("Cannot invoke \"game2048.Tile.")
            ? "empty-cell"
            : "other";
    }

    private static boolean isTilt(Setup.Task task) {
        return task.id().equals("tilt");
    }
}
