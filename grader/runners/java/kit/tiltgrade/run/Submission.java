package tiltgrade.run;

import java.util.List;
import tiltgrade.check.Program;
import tiltgrade.check.TooLarge;
import tiltgrade.common.Build;
import tiltgrade.common.Json;
import tiltgrade.common.Problem;

/** The submission that is loaded: compiled and checked, with nothing of it run. */
public final class Submission {

    private final Build build;
    private Program program;
    private boolean hasRun;

    public Submission(Build build) {
        this.build = build;
        try {
            program = new Program(build.classes);
        } catch (TooLarge tooLarge) {
            build.fatal = new Problem(null, "A class has too many constants to be run here.", build.entryFile, 0);
        }
    }

    public Json.Raw run(String task, List<List<Case>> sets, boolean traced) {
        try {
            Problem broken = build.fatal != null ? build.fatal : build.removed.get(task);
            if (broken != null) throw new Unavailable("compile-error", broken);
            if (program.refused != null) throw new Unavailable("crashed", program.refused);
            hasRun = true;
            return new Execution(build, program, task, traced).run(sets);
        } catch (Unavailable unavailable) {
            return unavailable.reply;
        }
    }

    public boolean hasRun() {
        return hasRun;
    }

    /** The reply for a run that was left waiting, with this stack. */
    public Json.Raw waitedAt(StackTraceElement[] stack) {
        String message = "It kept waiting for a lock, a queue or a result, but no other thread runs here.";
        return new Unavailable("timeout", new Errors(program, build.problems, "").at(stack, null, message)).reply;
    }
}
