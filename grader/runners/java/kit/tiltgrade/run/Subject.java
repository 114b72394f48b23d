package tiltgrade.run;

import java.lang.reflect.InvocationTargetException;
import java.util.List;
import tiltgrade.Setup;
import tiltgrade.check.ClassView;
import tiltgrade.common.Json;
import tiltgrade.common.Message;
import tiltgrade.common.Problem;
import tiltgrade.guest.Guard;

/** One task, in one fresh copy of a submission's state. */
public interface Subject {
    /** The run that a subject is part of. */
    interface Context {
        Setup.Task task();

        ClassView entry();

        /** What the subject notes about the last case, as JSON; null unless the run is traced. */
        List<Object> trace();

        /** The innermost place of a stack that lies in the submission, as a problem with no message. */
        Problem placeOf(StackTraceElement[] stack);

        /** Tells the student something that costs no points. */
        void warn(String kind, Message message);
    }

    /**
     * Adds the outcome of each call that returns, and gives each call its budget with {@code Guard.beginCall}. What the
     * submission throws may come wrapped.
     */
    void run(Case question, List<Json.Writable> outcomes) throws ReflectiveOperationException, Missing;

    /** A call that was halted has no outcome, even if it caught the error and returned. */
    static void requireNotHalted() throws InvocationTargetException {
        if (Guard.halted() != null) throw new InvocationTargetException(new Error());
    }
}
