package tiltgrade.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tiltgrade.Setup;
import tiltgrade.check.Program;
import tiltgrade.check.TooLarge;
import tiltgrade.common.Build;
import tiltgrade.common.Json;
import tiltgrade.common.Message;
import tiltgrade.common.Problem;

/** The submission that is loaded: compiled and checked, with nothing of it run. */
public final class Submission {

    private final Build build;
    private final Setup setup;
    private Program program;
    /** The copy that notes its lines. It is made when a failure first needs it. */
    private Program trailed;
    private boolean hasRun;

    public Submission(Build build, Setup setup) {
        this.setup = setup;
        this.build = build;
        try {
            program = new Program(build.classes, setup, false);
        } catch (TooLarge tooLarge) {
            build.fatal = new Problem(null, Message.of("java.too-many-constants"), build.entryFile, 0);
        }
    }

    public List<List<Case>> readSets(Object json) {
        List<List<Case>> sets = new ArrayList<>();
        for (Object set : (List<?>) json) {
            List<Case> cases = new ArrayList<>();
            for (Object each : (List<?>) set) cases.add(setup.binding().readCase((Map<?, ?>) each));
            sets.add(cases);
        }
        return sets;
    }

    public Json.Raw run(String id, List<List<Case>> sets, boolean traced, boolean covered) {
        Setup.Task task = setup.task(id);
        try {
            Problem broken = build.fatal != null ? build.fatal : build.removed.get(task.name());
            if (broken != null) throw new Unavailable("compile-error", broken);
            if (program.refused != null) throw new Unavailable("crashed", program.refused);
            hasRun = true;
            return new Execution(build, covered ? trailed() : program, setup, task, traced).run(sets);
        } catch (Unavailable unavailable) {
            return unavailable.reply;
        }
    }

    private Program trailed() {
        try {
            if (trailed == null) trailed = new Program(build.classes, setup, true);
        } catch (TooLarge tooLarge) {
            trailed = program;
        }
        return trailed;
    }

    public boolean hasRun() {
        return hasRun;
    }

    /** The reply for a run that was left waiting, with this stack. */
    public Json.Raw waitedAt(StackTraceElement[] stack) {
        return new Unavailable("timeout", Errors.at(program, stack, null, Message.of("java.kept-waiting"))).reply;
    }
}
