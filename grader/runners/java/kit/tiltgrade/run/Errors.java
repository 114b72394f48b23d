package tiltgrade.run;

import java.util.List;
import tiltgrade.check.Program;
import tiltgrade.common.Exercise;
import tiltgrade.common.Problem;
import tiltgrade.guest.Console;
import tiltgrade.guest.Guard;

/** Says why a call did not return, and where in the student's own source. The kinds are those of case.ts. */
final class Errors {

    static final Problem OUT_OF_MEMORY = new Problem(
        "memory",
        "It ran out of memory. Look for an array, a list or a string that keeps growing.",
        null,
        0
    );
    private static final String TIMEOUT =
        "It did not finish within its budget of steps. Look for a loop that never ends.";
    private static final String RECURSION =
        "Its calls went too deep. Look for a recursion that never reaches its base case.";

    private final Program program;
    private final List<Problem> broken;
    private final String task;

    Errors(Program program, List<Problem> broken, String task) {
        this.program = program;
        this.broken = broken;
        this.task = task;
    }

    Problem explain(Throwable thrown) {
        Guard.caught(thrown);
        if (Guard.halted() != null) return explain(Guard.halted());
        if (thrown instanceof OutOfMemoryError) return OUT_OF_MEMORY;
        // Where the JVM's own stack ends differs from run to run, so no line is named.
        if (thrown instanceof StackOverflowError) return new Problem("recursion", RECURSION, null, 0);
        // A student's own exception can override any of the methods called here, so they run on a budget too.
        Guard.beginCall(0);
        try {
            boolean isWrapped = thrown instanceof ExceptionInInitializerError && thrown.getCause() != null;
            return describe(isWrapped ? thrown.getCause() : thrown);
        } catch (Throwable another) {
            Guard.caught(another);
            return new Problem("other", "The code threw " + thrown.getClass().getName() + ".", null, 0);
        }
    }

    private Problem explain(Guard.Halt halt) {
        StackTraceElement[] stack = halt.stack();
        return withOrigin(
            stack,
            switch (halt.reason()) {
                case OUT_OF_STEPS -> at(stack, "timeout", TIMEOUT);
                case TOO_DEEP -> at(stack, "recursion", RECURSION);
                case REFUSED -> program.refusals.get(halt.problem());
                case BROKEN -> halt.problem() >= 0 && halt.problem() < broken.size()
                    ? broken.get(halt.problem()).as("compile")
                    : at(stack, "other", "DoesNotCompile belongs to the grader.");
            }
        );
    }

    private Problem describe(Throwable thrown) {
        String message = Console.withoutAddresses(thrown.getMessage());
        String kind = message == null ? "other" : kindOf(thrown, message);
        boolean isPlain = kind.equals("off-board") || kind.equals("different-tile");
        String name = thrown.getClass().getName().replaceAll(".*[.$]", "");
        StackTraceElement[] stack = thrown.getStackTrace();
        return withOrigin(stack, at(stack, kind, isPlain ? message : message == null ? name : name + ": " + message));
    }

    private static String kindOf(Throwable thrown, String message) {
        if (
            thrown instanceof ArrayIndexOutOfBoundsException && message.contains("is off the board")
        ) return "off-board";
        if (thrown instanceof AssertionError && message.contains("cannot move onto")) return "different-tile";
        boolean needsTile =
            message.startsWith("Cannot invoke \"game2048.Tile.") || message.startsWith("board.move needs");
        return thrown instanceof NullPointerException && needsTile ? "empty-cell" : "other";
    }

    /** The innermost place of a stack that lies in the submission. */
    Problem at(StackTraceElement[] stack, String kind, String message) {
        for (StackTraceElement frame : stack) {
            String file = program.fileOf(frame.getClassName());
            if (file != null && frame.getLineNumber() > 0) return new Problem(
                kind,
                message,
                file,
                frame.getLineNumber()
            );
        }
        return new Problem(kind, message, null, 0);
    }

    /** Says so when the fault lies in another task, which this one calls. */
    private Problem withOrigin(StackTraceElement[] stack, Problem problem) {
        for (StackTraceElement frame : stack) {
            String method = frame.getMethodName();
            if (!Exercise.PREDICATES.contains(method) || method.equals(task)) continue;
            String stop = problem.message().endsWith(".") ? "" : ".";
            return problem.saying(
                problem.message() + stop + " This comes from " + method + ", which " + task + " calls."
            );
        }
        return problem;
    }
}
