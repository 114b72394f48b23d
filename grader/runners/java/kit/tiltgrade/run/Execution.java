package tiltgrade.run;

import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;
import tiltgrade.check.Program;
import tiltgrade.common.Build;
import tiltgrade.common.Exercise;
import tiltgrade.common.Json;
import tiltgrade.common.Problem;
import tiltgrade.guest.Console;
import tiltgrade.guest.Guard;
import tiltgrade.guest.StandIns;
import tiltgrade.run.Subject.Outcome;

/** Answers one request to run. A case that throws ends its set; one that uses up its steps ends the whole run. */
final class Execution {

    private static final String UNANNOUNCED =
        "tilt changed the board without calling setChanged(), so the course's" +
        " window would not be redrawn. This costs no points.";

    private final Build build;
    private final Program program;
    private final String task;
    private final boolean isTilt;
    private final Errors errors;
    private final Trace trace;
    private final Console console = Console.install();
    private Subject subject;
    private boolean timedOut;
    private boolean unannounced;

    Execution(Build build, Program program, String task, boolean traced) {
        this.build = build;
        this.program = program;
        this.task = task;
        isTilt = task.equals(Exercise.TILT);
        errors = new Errors(program, build.problems, task);
        trace = traced ? new Trace(errors) : null;
    }

    Json.Raw run(List<List<Case>> sets) throws Unavailable {
        Guard.beginRun();
        StandIns.reset();
        start();
        if (trace != null) console.listen();
        List<List<Observation>> observed = new ArrayList<>();
        for (List<Case> cases : sets) observed.add(timedOut ? List.of() : runSet(cases));
        // Whatever memory the submission holds is needed for the reply.
        subject = null;

        Problem warning = new Problem("not-redrawn", UNANNOUNCED, build.entryFile, 0);
        return Json.object(
            "type",
            "ran",
            "sets",
            Observation.toJson(observed, isTilt),
            "trace",
            trace == null ? null : Json.object("entries", trace.moves, "output", console.printed()),
            "warnings",
            unannounced ? List.of(warning) : null
        );
    }

    /** Finds the task in a new class loader, and runs the static initialisers of its class. */
    private void start() throws Unavailable {
        ClassLoader loader = program.newLoader(isTilt);
        String name = Exercise.MODEL.replace('/', '.');
        Guard.beginCall(0);
        try {
            Class<?> model = loader.loadClass(name);
            subject = isTilt
                ? new TiltSubject(model, program.passesTileOn, () -> unannounced = true)
                : new PredicateSubject(model, task);
            Class.forName(name, true, loader);
            Subject.requireNotHalted();
        } catch (ClassNotFoundException absent) {
            throw missing("The file has no class \"Model\".");
        } catch (NoSuchMethodException absent) {
            throw missing("Model lacks " + absent.getMessage() + ".");
        } catch (InvocationTargetException | Error thrown) {
            subject = null;
            loader = null;
            Problem problem = explain(thrown);
            String message = "Code outside the tasks failed while the class was being loaded. " + problem.message();
            throw new Unavailable(problem.kind().equals("timeout") ? "timeout" : "crashed", problem.saying(message));
        }
    }

    private Unavailable missing(String message) {
        // It may be there, but lost in a comment that never ends, or in a declaration that had to be cut out.
        for (Problem problem : build.problems) {
            if (problem.message().startsWith("unclosed") || build.removed.containsValue(problem)) {
                return new Unavailable("compile-error", problem);
            }
        }
        String advice = " Check the spelling, and keep the headings that the course gave.";
        return new Unavailable("missing", new Problem(null, message + advice, build.entryFile, 0));
    }

    private List<Observation> runSet(List<Case> cases) throws Unavailable {
        if (subject == null) start();
        List<Observation> observations = new ArrayList<>(cases.size());
        for (Case question : cases) {
            List<Outcome> outcomes = null;
            try {
                outcomes = new ArrayList<>(question.calls());
                subject.run(question, outcomes, trace);
                observations.add(new Observation(outcomes, null));
            } catch (Throwable thrown) {
                Throwable cause = thrown instanceof InvocationTargetException ? thrown.getCause() : thrown;
                // The copy may hold all the memory, or a class that failed to initialise and would only say so again.
                if (
                    cause instanceof VirtualMachineError || cause instanceof LinkageError || Guard.halted() != null
                ) subject = null;
                Problem problem = explain(cause);
                timedOut = problem.kind().equals("timeout");
                int returned =
                    outcomes == null ? 0 : Math.min(outcomes.size(), question.calls() - 1);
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
