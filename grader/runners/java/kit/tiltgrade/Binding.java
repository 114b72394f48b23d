package tiltgrade;

import java.util.List;
import java.util.Map;
import tiltgrade.check.ClassView;
import tiltgrade.check.Redirect;
import tiltgrade.common.Message;
import tiltgrade.compile.Source;
import tiltgrade.run.Case;
import tiltgrade.run.Missing;
import tiltgrade.run.Subject;

/**
 * How one kind of submission is called. All that the kit knows of an exercise comes through this. An exercise that brings
 * its own keeps it in a package below {@code tiltgrade}, where no submission can put a class.
 */
public interface Binding {
    /** Takes the options of the setup, before anything else is asked of it. */
    default void configure(Map<?, ?> options) {}

    Case readCase(Map<?, ?> json);

    /** Finds a task in a fresh copy of the submission, of which nothing has run yet. */
    Subject open(Class<?> entry, Subject.Context context) throws Missing;

    /** Whether a task is as the skeleton left it. */
    boolean isStub(Setup.Task task, Source entry);

    /**
     * The classes of the kit that a submission is compiled against and may use, named with slashes. All submissions share
     * them, so they may keep nothing in a static field that a submission can change.
     */
    default List<String> givenClasses() {
        return List.of();
    }

    /** What a sentence calls them. */
    default Message givenName() {
        return Message.of("java.the-given-classes");
    }

    /** What to say for an error in the compiler's words. */
    default Message compileError(String words) {
        return Message.verbatim(words);
    }

    /** Whether this method, if it does not compile, should do nothing rather than fail the tasks that reach it. */
    default boolean isDispensable(String method, String code) {
        return false;
    }

    /** Whether this is a method of the skeleton that only hands its arguments to a given class. */
    default boolean handsOn(String method) {
        return false;
    }

    /** The calls in the class that holds the tasks which go elsewhere while this task is graded. */
    default List<Redirect> redirects(Setup.Task task, ClassView entry) {
        return List.of();
    }

    /** The kind of error that an exception is, given its message. */
    default String kindOf(Throwable thrown, String message) {
        return "other";
    }
}
