package tiltgrade.compile;

import java.io.IOException;
import java.util.List;
import tiltgrade.common.Build;
import tiltgrade.common.Exercise;
import tiltgrade.common.Problem;

/** Compiles a submission. What does not compile is cut out, so that it costs only the tasks that need it. */
public final class Compilation {

    /** Each round cuts out one syntax error, or all the other errors that the compiler has found so far. */
    private static final int MAX_ROUNDS = 40;
    private static final String EXHAUSTED =
        "The compiler ran out of memory on this code. Look for very deep nesting, or for generated text.";

    private Compilation() {}

    /** The first source holds the tasks. */
    public static Build build(Javac javac, List<Source> sources) throws IOException {
        Source entry = sources.get(0);
        Build build = new Build(entry.path);
        build.stubs.addAll(Stubs.in(entry.code()));
        String declared = entry.packageName();
        if (!declared.equals(Exercise.PACKAGE)) {
            for (Source source : sources) source.renamePackage(declared, Exercise.PACKAGE);
        }
        try {
            compile(javac, sources, build);
        } catch (VirtualMachineError exhausted) {
            build.fatal = new Problem("compile-error", EXHAUSTED, entry.path, 0);
        }
        return build;
    }

    private static void compile(Javac javac, List<Source> sources, Build build) throws IOException {
        for (int round = 0; round < MAX_ROUNDS && build.fatal == null; round++) {
            Javac.Attempt attempt = javac.compile(sources);
            if (attempt.faults().isEmpty()) {
                build.classes.putAll(attempt.classes());
                if (build.classes.containsKey(Exercise.MODEL) || build.problems.isEmpty()) return;
                break;
            }
            new Repair(build).cutOut(attempt);
        }
        if (build.fatal != null) return;
        Problem vague = new Problem(
            "compile-error",
            "There are too many errors to tell the tasks apart.",
            build.entryFile,
            0
        );
        build.fatal = build.problems.isEmpty() ? vague : build.problems.get(0);
    }
}
