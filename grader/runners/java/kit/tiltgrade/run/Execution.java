package tiltgrade.run;

import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tiltgrade.Setup;
import tiltgrade.check.ClassView;
import tiltgrade.check.Program;
import tiltgrade.common.Build;
import tiltgrade.common.Json;
import tiltgrade.common.Message;
import tiltgrade.common.Problem;
import tiltgrade.guest.Console;
import tiltgrade.guest.Guard;
import tiltgrade.guest.StandIns;
import tiltgrade.guest.Trail;

/** Answers one request to run. A case that throws ends its set; one that uses up its steps ends the whole run. */
final class Execution implements Subject.Context {

    private final Build build;
    private final Program program;
    private final Setup setup;
    private final Setup.Task task;
    private final Errors errors;
    private final List<Object> trace;
    private final Map<String, Problem> warnings = new TreeMap<>();
    private final Console console = Console.install();
    private Subject subject;
    private boolean timedOut;

    Execution(Build build, Program program, Setup setup, Setup.Task task, boolean traced) {
        this.build = build;
        this.program = program;
        this.setup = setup;
        this.task = task;
        errors = new Errors(program, build.problems, setup, task);
        trace = traced ? new ArrayList<>() : null;
    }

    @Override
    public Setup.Task task() {
        return task;
    }

    @Override
    public ClassView entry() {
        return program.entry;
    }

    @Override
    public List<Object> trace() {
        return trace;
    }

    @Override
    public Problem placeOf(StackTraceElement[] stack) {
        return Errors.at(program, stack, null, null);
    }

    @Override
    public void warn(String kind, Message message) {
        warnings.putIfAbsent(kind, new Problem(kind, message, build.entryFile, 0));
    }

    Json.Raw run(List<List<Case>> sets) throws Unavailable {
        Guard.beginRun();
        StandIns.reset();
        start();
        if (trace != null) console.listen();
        List<List<Observation>> observed = new ArrayList<>();
        List<int[]> trails = new ArrayList<>();
        for (List<Case> cases : sets) {
            Trail.clear();
            boolean isRun = !timedOut;
            observed.add(isRun ? runSet(cases) : List.of());
            if (isRun && !program.filesInTrail.isEmpty()) trails.add(Trail.lines());
        }
        // Whatever memory the submission holds is needed for the reply.
        subject = null;

        return Json.object(
            "type",
            "ran",
            "sets",
            observed,
            "trace",
            trace == null ? null : Json.object("entries", trace, "output", console.printed()),
            "trails",
            trails.isEmpty() ? null : Json.object("files", program.filesInTrail, "sets", trails),
            "warnings",
            warnings.isEmpty() ? null : warnings.values().toArray()
        );
    }

    /** Finds the task in a new class loader, and runs the static initialisers of its class. */
    private void start() throws Unavailable {
        ClassLoader loader = program.newLoader(task.id());
        Guard.beginCall(Guard.USUAL_STEPS);
        try {
            if (program.entry == null) throw missing(Missing.type(setup.entryName()));
            subject = setup.binding().open(loader.loadClass(setup.entry()), this);
            Class.forName(setup.entry(), true, loader);
            Subject.requireNotHalted();
        } catch (ClassNotFoundException absent) {
            throw missing(Missing.type(setup.entryName()));
        } catch (Missing absent) {
            throw missing(absent);
        } catch (InvocationTargetException | Error thrown) {
            subject = null;
            loader = null;
            Problem problem = explain(thrown);
            Message message = Message.of("java.failed-loading", "problem", problem.message());
            throw new Unavailable(problem.kind().equals("timeout") ? "timeout" : "crashed", problem.saying(message));
        }
    }

    private Unavailable missing(Missing absent) {
        // It may be there, but lost in a comment that never ends, or in a declaration that had to be cut out.
        for (Problem problem : build.problems) {
            if (problem.equals(build.unclosed) || build.removed.containsValue(problem)) {
                return new Unavailable("compile-error", problem);
            }
        }
        return new Unavailable("missing", describe(absent));
    }

    /** A method that only some cases call costs those cases, unless it is there and does not compile. */
    private Problem missingInCase(Missing absent) throws Unavailable {
        Problem cause = build.removed.getOrDefault(absent.name, build.unclosed);
        if (cause != null) throw new Unavailable("compile-error", cause);
        return describe(absent);
    }

    private Problem describe(Missing absent) {
        return new Problem("other", Message.of("java.missing", "problem", absent.message), build.entryFile, 0);
    }

    private List<Observation> runSet(List<Case> cases) throws Unavailable {
        if (subject == null) start();
        List<Observation> observations = new ArrayList<>(cases.size());
        for (Case question : cases) {
            List<Json.Writable> outcomes = null;
            try {
                outcomes = new ArrayList<>(question.calls());
                subject.run(question, outcomes);
                observations.add(new Observation(outcomes, null));
            } catch (Throwable thrown) {
                Throwable cause = thrown instanceof InvocationTargetException ? thrown.getCause() : thrown;
                // The copy may hold all the memory, or a class that failed to initialise and would only say so again.
                if (
                    cause instanceof VirtualMachineError || cause instanceof LinkageError || Guard.halted() != null
                ) subject = null;
                Problem problem = cause instanceof Missing absent ? missingInCase(absent) : explain(cause);
                timedOut = problem.kind().equals("timeout");
                int returned = outcomes == null ? 0 : Math.min(outcomes.size(), question.calls() - 1);
                observations.add(new Observation(returned == 0 ? List.of() : outcomes.subList(0, returned), problem));
                break;
            }
        }
        return observations;
    }

    private Problem explain(Throwable thrown) throws Unavailable {
        // A submission cannot make these errors, so they are the JVM's verdict on how the guard's calls were put in.
        if (thrown instanceof VerifyError || thrown instanceof ClassFormatError) {
            throw new IllegalStateException("it made a class file that the JVM refuses: " + thrown.getMessage());
        }
        Problem problem = errors.explain(thrown);
        if (problem.kind().equals("compile")) throw new Unavailable("compile-error", problem);
        return problem;
    }
}
