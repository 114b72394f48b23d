package tiltgrade.compile;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tiltgrade.Setup;
import tiltgrade.common.Build;
import tiltgrade.common.Message;
import tiltgrade.common.Problem;

/** Compiles a submission. What does not compile is cut out, so that it costs only the tasks that need it. */
public final class Compilation {

    /** Each round cuts out one syntax error, or all the other errors that the compiler has found so far. */
    private static final int MAX_ROUNDS = 40;

    private Compilation() {}

    /** The first of the submitted sources holds the tasks. */
    public static Build build(Javac javac, Setup setup, List<Source> submitted, List<Source> given) throws IOException {
        Source entry = submitted.get(0);
        Build build = new Build(entry.path);
        Map<String, Problem> inConflict = new HashMap<>();
        for (Setup.Task task : setup.tasks()) {
            if (!setup.binding().isStub(task, entry)) continue;
            // A stub that is one side of a merge conflict does not show that the work is not started.
            int line = entry.conflictIn(task.name());
            if (line == 0) build.stubs.add(task.id());
            else inConflict.put(task.name(), Explanation.conflictAt(entry, line));
        }
        String declared = entry.packageName();
        if (!declared.equals(setup.entryPackage())) {
            for (Source source : submitted) source.renamePackage(declared, setup.entryPackage());
        }
        // Of two classes with one name the compiler blames the later, so a student's cannot replace a given one.
        List<Source> sources = new ArrayList<>(given);
        sources.addAll(submitted);
        try {
            javac.offer(setup.binding().givenClasses());
            compile(javac, setup, sources, build);
        } catch (VirtualMachineError exhausted) {
            build.fatal = new Problem("compile-error", Message.of("java.compiler-out-of-memory"), entry.path, 0);
        }
        build.removed.putAll(inConflict);
        return build;
    }

    private static void compile(Javac javac, Setup setup, List<Source> sources, Build build) throws IOException {
        for (int round = 0; round < MAX_ROUNDS && build.fatal == null; round++) {
            Javac.Attempt attempt = javac.compile(sources);
            if (attempt.faults().isEmpty()) {
                build.classes.putAll(attempt.classes());
                if (build.classes.containsKey(setup.entryPath()) || build.problems.isEmpty()) return;
                break;
            }
            new Repair(build, setup.binding()).cutOut(attempt);
        }
        if (build.fatal != null) return;
        Problem vague = new Problem("compile-error", Message.of("java.too-many-errors"), build.entryFile, 0);
        build.fatal = build.problems.isEmpty() ? vague : build.problems.get(0);
    }
}
