package tiltgrade.compile;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tiltgrade.common.Exercise;
import tiltgrade.common.Problem;
import tiltgrade.guest.Guard;

/** As much of a submission as compiles. What does not is cut out, so that it costs only the tasks that need it. */
public final class Compilation {
    /** Each round cuts out one syntax error, or all the other errors that the compiler has found so far. */
    private static final int MAX_ROUNDS = 40;

    /** What the stand-ins for broken methods mean, by their numbers. */
    public final List<Problem> problems = new ArrayList<>();
    public final List<Problem> warnings = new ArrayList<>();
    /** Why each declaration is gone that had to be cut out whole, by its name. */
    public final Map<String, Problem> removed = new HashMap<>();
    public final List<String> stubs;
    public final String entryFile;
    public Map<String, Compiled> classes = Map.of();
    /** Set when nothing could be saved. */
    public Problem fatal;

    /** The first source holds the tasks. */
    public Compilation(Javac javac, List<Source> sources) throws IOException {
        Source entry = sources.get(0);
        entryFile = entry.path;
        stubs = Stubs.in(entry.code());
        String declared = entry.packageName();
        if (!declared.equals(Exercise.PACKAGE)) {
            for (Source source : sources) source.renamePackage(declared, Exercise.PACKAGE);
        }
        try {
            compile(javac, sources);
        } catch (VirtualMachineError exhausted) {
            Guard.caught(exhausted);
            giveUp("The compiler ran out of memory on this code. Look for very deep nesting, or for generated text.");
        }
    }

    private void compile(Javac javac, List<Source> sources) throws IOException {
        for (int round = 0; round < MAX_ROUNDS && fatal == null; round++) {
            Javac.Attempt attempt = javac.compile(sources);
            if (attempt.faults().isEmpty()) {
                classes = attempt.classes();
                if (!classes.containsKey(Exercise.MODEL) && !problems.isEmpty()) fatal = problems.get(0);
                return;
            }
            new Repair(this).cutOut(attempt);
        }
        if (fatal == null) giveUp("There are too many errors to tell the tasks apart.");
    }

    private void giveUp(String message) {
        fatal = problems.isEmpty() ? new Problem("compile-error", message, entryFile, 0) : problems.get(0);
    }

    /** The number by which a stand-in refers to the problem. */
    int record(Problem problem) {
        if (!problems.contains(problem)) {
            problems.add(problem);
            warnings.add(problem);
        }
        return problems.indexOf(problem);
    }
}
